' options: --duration 0.5
' expect pixel 5,5: 0,255,0
color 0,255,0,0 : display
color 0,0,255,0 : wait 100
color 0,0,0,255
repeat : until 0=1
