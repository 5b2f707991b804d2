#include "_sketch.bas"
color 1,0,0,0
print pixel$(105,0); " "; pixel$(0,1e12) : ' expect: 255,255,255 255,255,255
print color_pixel_red(1,0,-1) : ' expect error: y must be at least 0, but it is -1
