' Whatever can be saved can be loaded. No grid has 9999997 or 9999998 cells.
grid 1 : grid_write 1,833333,12,"last" : grid_save 1,833333,12,"table.txt"
grid 2 : grid_load 2,"table.txt" : print grid_read$(2,833333,12) : ' expect: last
grid_save 1,2151,4649,"table.txt" : ' expect error: grid 1 would save 9999999 cells, and the limit is 9999998
