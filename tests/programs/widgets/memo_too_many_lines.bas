memo 1
text 1,string$(9999999,chr$(10))+"last" : print count(1) : ' expect: 10000000
text 1,string$(10000000,chr$(10)) : ' expect error: a memo cannot hold more than 10000000 lines
