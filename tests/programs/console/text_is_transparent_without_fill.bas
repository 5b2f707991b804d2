2d_fill_color 255,0,0 : 2d_fill_off
print " x" : ' expect:  x
' expect pixel 0,0: 240,240,240
