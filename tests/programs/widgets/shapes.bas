dim n
for n = 1 to 6 : shape n : width n,120 : height n,60 : top n,60*(n-1) : color n,255,0,0 : next n
shape_square 1 : shape_circle 1
shape_ellipse 2 : shape_square 3 : shape_rectangle 4 : shape_square_rounded 5 : shape_rectangle_rounded 6
' expect pixel 60,30: 255,0,0
' expect pixel 10,30: 240,240,240
' expect pixel 34,4: 240,240,240
' expect pixel 10,90: 255,0,0
' expect pixel 8,66: 240,240,240
' expect pixel 30,120: 0,0,0
' expect pixel 34,124: 255,0,0
' expect pixel 10,150: 240,240,240
' expect pixel 0,180: 0,0,0
' expect pixel 4,184: 255,0,0
' expect pixel 30,240: 240,240,240
' expect pixel 34,244: 255,0,0
' expect pixel 10,270: 240,240,240
' expect pixel 0,300: 240,240,240
' expect pixel 4,304: 255,0,0
' expect pixel 60,300: 0,0,0
