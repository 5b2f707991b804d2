grid 1 : grid_write 1,7,2,"two"+chr$(13)+chr$(10)+"lines" : grid_save 1,7,2,"table.txt"
grid 2 : grid_write 2,1,1,"stale" : grid_write 2,1,3,"kept" : grid_load 2,"table.txt"
print grid_row(2);grid_column(2);grid_read$(2,1,1);grid_read$(2,1,3) : ' expect: 75kept
print grid_read$(2,7,2) : ' expect: two lines
dlist 3 : item_add 3,"no count" : file_save 3,"other.txt"
grid_load 2,"other.txt" : ' expect error: "other.txt" does not hold a grid
