' options: --duration 10
#include "_menus.bas"
' event: 100 click 15 10
' event: 200 move 30 80
' event: 250 move 110 98
' event: 400 key 13
' event: 500 key 40
' event: 600 key 13
' event: 800 click 15 10
' event: 1000 key 13
pause 300 : delete 6
' expect: 3
pause 600 : delete 1
