dim a(10,0), i
for i = 0 to 10 : a(i,0) = i : next i
ramp_color 0.9,0,0,200
ramp_band 0.3,1,1,1
ramp_color 0.7,0,100,0
ramp_band 0.1,50,0,0
ramp_band 0.3,90,90,0
2d_paint a
' expect pixel 0,0: 50,0,0
' expect pixel 2,0: 50,0,0
' expect pixel 3,0: 90,90,0
' expect pixel 6,0: 90,90,0
' expect pixel 7,0: 0,100,0
' expect pixel 8,0: 0,50,100
' expect pixel 10,0: 0,0,200
