' options: --duration 10
#include "_menus.bas"
mark_on 3
' event: 100 click 15 10
' event: 200 move 30 80
' expect pixel 2,10: 0,120,215
' expect pixel 10,80: 0,120,215
' expect pixel 11,33: 0,0,0
' expect pixel 30,44: 160,160,160
