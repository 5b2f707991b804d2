2d_fill_color 255,0,0
print_locate 100,50 : print " "; : ' expect pixel 100,50: 255,0,0
print_x_locate 200 : print " "; : ' expect pixel 200,62: 255,0,0
print_y_locate 100 : print " " : ' expect pixel 204,100: 255,0,0
print " ." : ' expect pixel 0,113: 255,0,0
print "end"
' expect pixel 99,50: 240,240,240
' expect pixel 100,63: 240,240,240
' expect:    
' expect:  .
' expect: end
