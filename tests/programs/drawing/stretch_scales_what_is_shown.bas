picture 1 : width 1,10 : height 1,10 : 2d_target_is 1
2d_point 1,1
stretch_on 1 : width 1,100 : height 1,100
' expect pixel 19,19: 0,0,0
' expect pixel 20,19: 255,255,255
picture 2 : left 2,200 : width 2,10 : height 2,10 : 2d_target_is 2
2d_point 1,1
stretch_on 2 : width 2,100 : height 2,100 : stretch_off 2
' expect pixel 201,1: 0,0,0
' expect pixel 215,15: 255,255,255
