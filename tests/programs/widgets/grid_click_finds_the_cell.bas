' options: --duration 10
dim r%, c%
grid 1 : grid_row 1,1000 : grid_column 1,100 : on_click 1,report
for r% = 1 to 1000 : for c% = 1 to 100 : grid_write 1,r%,c%,str$(r%)+"/"+str$(c%) : next c% : next r%
' A header raises nothing. The wheel and the bars move the cells under the pointer.
' event: 1000 click 100 10
' event: 2000 click 100 40
' event: 3000 wheel 100 40 -2
' event: 3100 click 292 110
' event: 3200 click 100 40
' expect: 2/2
' expect: 8/3
end
sub report()
  print grid_read$(1,grid_y_to_row(1,mouse_y_position(1)),grid_x_to_column(1,mouse_x_position(1)))
end_sub
