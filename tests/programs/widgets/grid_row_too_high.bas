grid 1 : grid_row_height 1,16384 : print grid_row_height(1) : ' expect: 16384
grid_row_height 1,16385 : ' expect error: pixels must be between 1 and 16384
