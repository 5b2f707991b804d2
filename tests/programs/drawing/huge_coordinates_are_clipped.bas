#include "_sketch.bas"
dim far, i
far = 2000000000
2d_fill_color 255,0,0
for i = 1 to 200
  2d_rectangle -1e300,-1e300,1e300,1e300
  2d_ellipse -far,-far,far,far
  2d_triangle 0,-far,far,far,-far,far
  2d_circle far+3,0,far
  2d_arc 0,0,far,0,1e300
  2d_line -far,-far,far,far
next i
sketch(5,3)
' expect: #oo#o
' expect: o#o#o
' expect: oo##o
