' options: --duration 1.2
' expect pixel 5,5: 0,0,255
color 0,255,0,0 : display
color 0,0,0,255
repeat : until 0=1
