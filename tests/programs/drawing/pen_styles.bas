#include "_sketch.bas"
2d_fill_off
2d_pen_dot : 2d_line 0,0,30,0
2d_pen_dash : 2d_line 0,1,30,1
2d_pen_dash_dot : 2d_line 0,2,30,2
2d_pen_dash_dot_dot : 2d_line -24,3,30,3
2d_fill_on : 2d_fill_color 255,0,0 : 2d_line 0,4,30,4
2d_pen_solid : 2d_line 0,5,30,5
sketch(30,6)
' expect: ###...###...###...###...###...
' expect: ##################......######
' expect: #########......###......######
' expect: #########...###...###...######
' expect: #########ooo###ooo###ooo######
' expect: ##############################
