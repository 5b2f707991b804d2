#include "_sketch.bas"
color 1,0,100,250
brightness 1,10 : brightness 1,10
print pixel$(0,0) : ' expect: 20,120,255
contrast 1,-64
print pixel$(0,0) : ' expect: 74,124,191
color 1,0,64,255
gamma 1,64
print pixel$(0,0) : ' expect: 0,128,255
brightness 1,-128 : brightness 1,127
brightness 1,128 : ' expect error: amount must be between -128 and 127, but it is 128
