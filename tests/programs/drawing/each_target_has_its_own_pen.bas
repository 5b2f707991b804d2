#include "_sketch.bas"
print number_2d_target : ' expect: 1
2d_pen_color 1,2,3
2d_target_is 0 : 2d_pen_color 7,8,9 : 2d_point 200,200
print number_2d_target : ' expect: 0
2d_target_is 1 : 2d_point 0,0
print pixel$(0,0) : ' expect: 1,2,3
print color_pixel_blue(0,200,200) : ' expect: 9
