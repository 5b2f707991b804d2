grid 1
grid_column 1,0 : ' expect error: count must be between 1 and 1000000 for grid 1, but it is 0
