#include "_sketch.bas"
2d_fill_off : 2d_fill_color 255,0,0
2d_rectangle 0,0,3,3
2d_fill_on : 2d_rectangle 3,0,6,3
2d_fill_vertical : 2d_fill_solid : 2d_rectangle 6,0,9,3
sketch(9,2)
' expect: #########
' expect: #.##o##o#
