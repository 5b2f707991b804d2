picture 1
width 1,16384 : print width(1) : ' expect: 16384
width 1,16385 : ' expect error: 16384
