2d_pen_width -1 : ' expect error: width must be between 0 and 20, but it is -1
