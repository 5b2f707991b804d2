list 1 : memo 2 : combo 3 : dlist 4
item_add 1,"café" : item_add 1,"" : item_add 1,"thé" : item_add 1,""
file_save 1,"drinks.txt"
file_load 2,"drinks.txt" : print count(2);item_read$(2,1) : ' expect: 4café
file_add 2,"drinks.txt" : print count(2);item_read$(2,7) : ' expect: 8thé
item_add 3,"stale" : content_copy 2,3 : print count(3);item_read$(3,1) : ' expect: 8café
content_copy 3,3 : print count(3) : ' expect: 8
file_add 4,"missing.txt" : ' expect error: missing.txt
