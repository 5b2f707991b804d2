grid 1 : dlist 2
item_add 2,"1000000" : item_add 2,"1" : file_save 2,"table.txt"
grid_load 1,"table.txt" : print grid_row(1) : ' expect: 1000000
item_insert 2,1,"1000001" : file_save 2,"table.txt"
grid_load 1,"table.txt" : ' expect error: "table.txt" does not hold a grid
