dim a(2,1)
a(0,0) = -4 : a(1,0) = 1 : a(2,0) = 6 : a(0,1) = -2
2d_paint a
' expect pixel 0,0: 0,0,0
' expect pixel 1,0: 128,128,128
' expect pixel 2,0: 255,255,255
' expect pixel 0,1: 51,51,51
' expect pixel 3,0: 240,240,240
' expect pixel 0,2: 240,240,240
