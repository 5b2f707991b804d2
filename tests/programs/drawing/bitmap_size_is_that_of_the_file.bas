#include "_sketch.bas"
image 2
2d_pen_color 10,20,30 : 2d_point 0,0
2d_image_copy 2,0,0,300,7
round_trip("a.bmp") : ' expect: 300 7 105 10,20,30
round_trip("a.png") : ' expect: 300 7 105 10,20,30
round_trip("a.gif") : ' expect: 300 7 105 10,20,30

sub round_trip(name$)
  file_save 2,name$
  cls
  file_load 1,name$
  print bitmap_width(1); " "; bitmap_height(1); " "; width(1); " "; pixel$(0,0)
end_sub
