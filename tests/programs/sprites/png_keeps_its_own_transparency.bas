' The file has three pixels: opaque black, red at one fifth, and nothing.
scene2d 1 : color 1,0,0,255
sprite 1 : sprite_file_load 1,"veil.png"
' expect pixel 0,0: 0,0,0
' expect pixel 1,0: 51,0,204
' expect pixel 2,0: 0,0,255
