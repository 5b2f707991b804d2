grid 1
print grid_row_fixed(1);grid_column_fixed(1);" ";grid_row_height(1);" ";grid_column_width(1) : ' expect: 11 24 64
grid_row 1,8 : grid_column 1,3 : grid_row_fixed 1,2 : grid_column_fixed 1,9
print grid_row(1);grid_column(1);grid_row_fixed(1);grid_column_fixed(1) : ' expect: 8322
grid_row_height 1,10 : grid_column_width 1,30 : grid_one_row_height 1,1,20 : grid_one_column_width 1,2,50
print grid_one_row_height(1,1);grid_one_row_height(1,2);grid_one_column_width(1,2);grid_column_width(1) : ' expect: 20105030
print grid_x_to_column(1,20);grid_x_to_column(1,80);grid_x_to_column(1,90);grid_x_to_column(1,200) : ' expect: 1230
print grid_y_to_row(1,20);grid_y_to_row(1,28);grid_y_to_row(1,115) : ' expect: 120
grid_fixed_color 1,255,0,0 : color 1,0,0,255
' expect pixel 100,28: 255,0,0
' expect pixel 60,60: 255,0,0
' expect pixel 100,39: 0,0,255
