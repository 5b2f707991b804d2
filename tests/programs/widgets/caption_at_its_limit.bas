alpha 1
caption 1,string$(65536,"i") : print width(1)/text_width("i",1) : ' expect: 65536
caption 1,string$(65537,"i") : print width(1)/text_width("i",1) : ' expect: 65536
