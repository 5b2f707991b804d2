dim at
synedit 1 : item_add 1,"dim a" : item_add 1,"A=12345"
at = find("a",1,0) : print at;select_read$(1) : ' expect: 5a
at = find("a",1,at) : print at;select_read$(1) : ' expect: 8A
print find("a",1,at);find("",1,0) : ' expect: -1-1
print find("a"+chr$(13)+chr$(10)+"a=",1,0) : ' expect: 9
print replace("2345","11",1,0);select_read$(1) : ' expect: 1211
print item_read$(1,2);replace("x","y",1,0) : ' expect: A=111-1
