#include "_sketch.bas"
color 1,255,0,0
2d_point 1,1
2d_rectangle 0,0,3,3
print pixel$(1,1) : ' expect: 255,0,0
