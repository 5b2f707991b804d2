#include "_sketch.bas"
2d_line 3,0,-1,4
2d_fill_off
2d_flood 0,0,255,0,0
2d_flood -1,0,0,0,0
sketch(4,4)
' expect: ooo#
' expect: oo#.
' expect: o#..
' expect: #...
