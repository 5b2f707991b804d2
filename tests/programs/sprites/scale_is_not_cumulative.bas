#include "_stage.bas"
tile(1,0,0) : sprite_scale 1,5,5 : sprite_scale 1,2,2
tile(2,4,0) : sprite_x_scale 2,3
tile(3,10,0) : sprite_y_scale 3,2
look(12,4)
' expect: RR..RRR...R.
' expect: RR.....GGGR.
' expect: ..GG.......G
' expect: ..GG.......G
sprite_scale 3,1e300,1e300
look(12,1) : ' expect: RR..RRR...RR
sprite_x_scale 1,0 : ' expect error: factor must be above 0
