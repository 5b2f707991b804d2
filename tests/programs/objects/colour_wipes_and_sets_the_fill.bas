2d_point 5,5
color 0,10,20,30
2d_rectangle 20,20,40,40
' expect pixel 5,5: 10,20,30
' expect pixel 30,30: 10,20,30
' expect pixel 20,30: 0,0,0
