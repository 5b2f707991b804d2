#include "_stage.bas"
font_size 1,100 : font_bold 1 : font_color 1,250,240,0
sprite 1 : sprite_text 1,"I"
font_color 1,1,1,1
' expect pixel 318,70: 250,240,0
' expect pixel 302,70: 0,0,255
