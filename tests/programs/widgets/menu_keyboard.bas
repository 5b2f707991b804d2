' options: --duration 10
#include "_menus.bas"
edit 20 : set_focus 20
' Alt+F, N.
' event: 100 key 18 80
' event: 110 key 70
' event: 200 key 78
' expect: 3
' F10, Down, Up (round to the last), Right, Enter.
' event: 300 key 121
' event: 400 key 40
' event: 500 key 38
' event: 600 key 39
' event: 700 key 13
' expect: 7
' Alt alone, Right, Enter. Then Alt alone and Escape, which gives the keyboard back.
' event: 800 key 18
' event: 900 key 39
' event: 1000 key 13
' event: 1100 key 18
' event: 1200 key 27
' event: 1300 type x
' expect: 9
pause 1400 : print text$(20) : ' expect: x
