picture 1 : color 1,0,0,80 : 2d_target_is 1
2d_pen_color 255,255,0 : 2d_point 100,100
width 1,200
' expect pixel 100,100: 255,255,0
' expect pixel 199,100: 0,0,80
