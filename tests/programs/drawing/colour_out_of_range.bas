2d_fill_color -0.3,255.9,0
2d_fill_color 0,256,0 : ' expect error: between 0 and 255, but it is 256
