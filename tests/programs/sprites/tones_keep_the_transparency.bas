#include "_stage.bas"
tile(1,0,0) : sprite_brightness 1,20
' expect pixel 300,0: 220,20,20
' expect pixel 301,0: 0,0,255
tile(2,10,0) : sprite_contrast 2,-64
' expect pixel 310,0: 164,64,64
tile(3,20,0) : sprite_gamma 3,-64
' expect pixel 320,0: 157,0,0
