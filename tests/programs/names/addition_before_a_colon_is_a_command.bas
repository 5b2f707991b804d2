dim a(1,1)
ramp_color 0,255,0,0 : ramp_color 1,255,0,0
ramp_clear : 2d_paint a
print color_pixel_red(0,0,0) = color_pixel_blue(0,0,0) : ' expect: 1
