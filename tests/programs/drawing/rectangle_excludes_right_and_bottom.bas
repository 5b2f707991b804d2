#include "_sketch.bas"
2d_fill_color 255,0,0
2d_rectangle 4,3,0,0
2d_rectangle 5,0,5,3
sketch(6,4)
' expect: ####..
' expect: #oo#..
' expect: ####..
' expect: ......
