#include "_sketch.bas"
picture 3 : left 3,10 : top 3,20 : color 3,1,2,3
color 0,4,5,6
image 2
2d_target_is 0 : 2d_image_copy 2,9,19,12,22
2d_target_is 1 : 2d_image_paste 2,0,0
print pixel$(0,0); " "; pixel$(1,1) : ' expect: 4,5,6 1,2,3
