#include "_sketch.bas"
color 1,9,9,9
2d_pen_color 1,1,1 : 2d_fill_color 5,5,5
2d_point 0,0 : 2d_clear
print pixel$(0,0) : ' expect: 9,9,9
2d_point 1,0 : cls : 2d_point 2,0
print pixel$(1,0); " "; pixel$(2,0) : ' expect: 9,9,9 1,1,1
