#include "_sketch.bas"
2d_fill_color 255,0,0
2d_circle 3,3,-3
2d_circle 6,0,0
2d_ellipse 16,5,7,0
sketch(17,6)
' expect: .####....#####...
' expect: #oooo#..#ooooo#..
' expect: #oooo#.#ooooooo#.
' expect: #oooo#..#ooooo#..
' expect: #oooo#...#####...
' expect: .####............
