#include "_sketch.bas"
image 2
print bitmap_width(2) : ' expect: 0
2d_image_paste 2,0,0
2d_point 1,0 : 2d_point 0,1
2d_image_copy 2,3,2,0,0
print bitmap_width(2); " "; bitmap_height(2) : ' expect: 3 2
color 1,255,0,0
2d_image_paste 2,3,1 : 2d_image_paste 2,-1,0
sketch(7,3)
' expect: #.ooooo
' expect: ..o.#.o
' expect: ooo#..o
