#include "_sketch.bas"
2d_fill_color 255,0,0
2d_triangle 3,0,6,3,0,3
sketch(7,4)
' expect: ...#...
' expect: ..#o#..
' expect: .#ooo#.
' expect: #######
