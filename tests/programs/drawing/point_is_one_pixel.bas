#include "_sketch.bas"
2d_pen_width 9 : 2d_point 1.9,0.9 : 2d_point -1,0 : 2d_point 105,0
sketch(3,2)
' expect: .#.
' expect: ...
2d_pen_color 10,20.7,255.4 : 2d_point 104,104
print pixel$(104,104) : ' expect: 10,20,255
