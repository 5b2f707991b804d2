' options: --duration 1
' event: 10 move 20 20
picture 1 : hint 1,"Hello" : hint_hide 1
' expect pixel 21,41: 255,255,255
