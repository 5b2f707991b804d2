' options: --duration 10
edit 1 : text 1,"one two three"
' event: 100 click 28 10
' event: 200 click 28 10
pause 300 : print select_read$(1) : ' expect: two
' event: 1000 down 3 10
' event: 1010 move 300 10
' event: 1020 up 300 10
pause 800 : print select_read$(1) : ' expect: one two three
' expect pixel 5,5: 0,120,215
' expect pixel 110,10: 255,255,255
