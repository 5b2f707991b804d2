panel 1 : color 1,0,255,0
picture 2 : color 2,255,0,0 : height 2,150
' expect pixel 50,50: 0,255,0
' expect pixel 50,140: 255,0,0
