' options: --object 1
dim a(1,0)
a(1,0) = 1
picture 1 : 2d_target_is 1
ramp_color 0,255,0,0 : ramp_color 1,0,0,255
2d_paint a,10,20,5
2d_paint a,50,60
' expect pixel 9,20: 255,255,255
' expect pixel 14,24: 255,0,0
' expect pixel 15,20: 0,0,255
' expect pixel 19,25: 255,255,255
' expect pixel 51,60: 0,0,255
