' options: --duration 10
#include "_menus.bas"
' event: 100 click 15 10
' event: 200 click 30 30
' expect: 3
' A separator and a disabled entry do nothing, and the menu stays open.
' event: 1000 click 15 10
' event: 1100 click 30 45
' event: 1200 click 30 60
' event: 1300 move 30 80
' event: 1400 click 110 98
' expect: 8
' An entry of the bar without entries of its own acts at once. A click outside closes the menu.
' event: 2000 click 45 10
' event: 3000 click 15 10
' event: 3100 click 300 300
' event: 3200 click 30 30
' expect: 9
