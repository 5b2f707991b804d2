dim a(3,3)
ramp_color 0,10,20,30 : ramp_color 1,200,200,200
2d_paint a
' expect pixel 3,3: 10,20,30
