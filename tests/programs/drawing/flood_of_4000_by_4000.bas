picture 1 : width 1,4000 : height 1,4000 : 2d_target_is 1
2d_circle 2000,2000,1000
2d_flood 0,0,7,0,0
print color_pixel_red(1,3999,3999) : ' expect: 7
print color_pixel_red(1,2000,2000) : ' expect: 255
