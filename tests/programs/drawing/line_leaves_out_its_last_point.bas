#include "_sketch.bas"
2d_line 0,0,6,2
2d_line 0,2,0,2
sketch(7,3)
' expect: ##.....
' expect: ..###..
' expect: .....#.
