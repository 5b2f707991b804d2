' options: --duration 10
grid 1 : height 1,200 : width 1,400 : grid_column_sizing_on 1 : grid_row_sizing_on 1
' event: 100 down 131 10
' event: 110 move 151 10
' event: 120 up 151 10
' event: 200 down 30 51
' event: 210 move 30 61
' event: 220 up 30 61
pause 300 : print grid_one_column_width(1,2);" ";grid_one_row_height(1,2) : ' expect: 84 34
grid_column_sizing_off 1 : grid_row_sizing_off 1
' event: 400 down 151 10
' event: 410 move 171 10
' event: 420 up 171 10
' event: 500 down 30 61
' event: 510 move 30 71
' event: 520 up 30 71
pause 300 : print grid_one_column_width(1,2);" ";grid_one_row_height(1,2) : ' expect: 84 34
