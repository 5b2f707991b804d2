grid 1
grid_save 1,10000,1001,"table.txt" : ' expect error: grid 1 would save 10010000 cells
