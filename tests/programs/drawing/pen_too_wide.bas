2d_pen_width 20
2d_pen_width 21 : ' expect error: width must be between 0 and 20, but it is 21
