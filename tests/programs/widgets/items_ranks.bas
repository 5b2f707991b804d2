dlist 1
item_add 1,"b" : item_insert 1,1,"a" : item_insert 1,99,"d" : item_insert 1,3,"c" : item_add 1,5
print count(1);item_read$(1,1);item_read$(1,2);item_read$(1,3);item_read$(1,4);item_read$(1,5) : ' expect: 5abcd5
item_delete 1,0 : item_delete 1,6 : item_delete 1,2
print count(1);item_read$(1,2);"[";item_read$(1,0);item_read$(1,5);"]" : ' expect: 4c[]
clear 1 : print count(1) : ' expect: 0
print item_read$(1,-1) : ' expect error: rank must be at least 0 for dlist 1, but it is -1
