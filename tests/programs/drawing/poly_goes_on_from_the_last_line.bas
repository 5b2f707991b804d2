#include "_sketch.bas"
2d_poly_to 2,0
2d_poly_from 4,0 : 2d_poly_to 4,2
2d_line 0,1,0,3 : 2d_poly_to 3,3
sketch(5,4)
' expect: ##..#
' expect: #...#
' expect: #....
' expect: ###..
