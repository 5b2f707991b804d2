picture 1 : left 1,200 : 2d_target_is 1 : 2d_fill_color 0,0,255
print_target_is 1
print " "; number_print_target : ' expect:  1
' expect pixel 200,0: 0,0,255
' expect pixel 0,0: 240,240,240
