led1 1 : mark_on 1
led1 2 : left 2,30 : mark_on 2 : mark_off 2
led1 3 : left 3,60 : color 3,255,0,0 : mark_on 3
' expect pixel 13,13: 0,255,0
' expect pixel 43,13: 0,80,0
' expect pixel 73,13: 255,0,0
digit1 4 : top 4,100 : caption 4,"7."
' The top segment and the point are lit, and the middle one is not.
' expect pixel 22,108: 0,255,0
' expect pixel 43,172: 0,255,0
' expect pixel 22,140: 0,32,0
' expect pixel 22,124: 0,0,0
