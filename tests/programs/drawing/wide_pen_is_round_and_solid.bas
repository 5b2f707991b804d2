#include "_sketch.bas"
2d_fill_off : 2d_pen_dot : 2d_pen_width 5
2d_line 2,2,10,2
2d_pen_width 0 : 2d_line 0,5,13,5
sketch(13,6)
' expect: .###########.
' expect: #############
' expect: #############
' expect: #############
' expect: .###########.
' expect: ###...###...#
