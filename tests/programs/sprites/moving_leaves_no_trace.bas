#include "_stage.bas"
tile(1,0,0)
display
sprite_x_position 1,2.9 : sprite_y_position 1,1
print sprite_x_position(1); " "; sprite_y_position(1) : ' expect: 2 1
look(4,3)
' expect: ....
' expect: ..R.
' expect: ...G
