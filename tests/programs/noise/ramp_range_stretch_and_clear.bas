dim a(2,0)
a(0,0) = -1 : a(1,0) = 2 : a(2,0) = 19
ramp_color 0,0,0,0 : ramp_color 1,200,0,0
ramp_range 0,10 : 2d_paint a,0,0
' expect pixel 0,0: 0,0,0
' expect pixel 1,0: 40,0,0
' expect pixel 2,0: 200,0,0
ramp_stretch : 2d_paint a,0,1
' expect pixel 1,1: 30,0,0
ramp_range 10,0 : 2d_paint a,0,2
' expect pixel 1,2: 160,0,0
ramp_clear : 2d_paint a,0,3
' expect pixel 1,3: 204,204,204
