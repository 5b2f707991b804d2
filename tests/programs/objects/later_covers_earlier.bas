picture 9 : color 9,255,0,0
picture 1 : color 1,0,0,255 : left 1,50
' expect pixel 49,50: 255,0,0
' expect pixel 50,50: 0,0,255
