#include "_stage.bas"
file_save 3,"tile.bmp"
tile(1,0,0)
2d_image_copy 3,5,5,7,7
sprite 2 : sprite_file_load 2,"TILE.BMP" : sprite_position 2,2,0
look(4,2)
' expect: R.R.
' expect: .G.G
