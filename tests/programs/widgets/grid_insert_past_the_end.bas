grid 1
grid_row_insert 1,5 : ' expect error: row must be between 1 and 4 for grid 1, but it is 5
