grid 1
print grid_x_to_column(1,-2147483647);grid_y_to_row(1,-2147483647) : ' expect: 00
print grid_x_to_column(1,2147483647);grid_y_to_row(1,2147483647) : ' expect: 00
