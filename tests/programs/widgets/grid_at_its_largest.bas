grid 1 : grid_row 1,1000000 : grid_column 1,1000000 : grid_row_height 1,16384
print grid_y_to_row(1,1E12) : ' expect: 131065
grid_row_insert 1,2 : ' expect error: count must be between 1 and 1000000 for grid 1, but it is 1000001
