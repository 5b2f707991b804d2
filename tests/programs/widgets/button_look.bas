' options: --duration 10
button 1
button 2 : top 2,40
' event: 10 down 30 50
' expect pixel 0,10: 255,255,255
' expect pixel 74,10: 105,105,105
' expect pixel 73,10: 160,160,160
' expect pixel 30,10: 240,240,240
' The one that is held has the focus, and is flat.
' expect pixel 0,50: 105,105,105
' expect pixel 1,50: 160,160,160
