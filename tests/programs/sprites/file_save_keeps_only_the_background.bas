#include "_stage.bas"
tile(1,0,0)
file_save 1,"background.bmp" : file_load 2,"background.bmp"
print color_pixel_red(2,0,0); " "; color_pixel_blue(2,0,0) : ' expect: 0 255
