' options: --duration 10
#include "_tree.bas"
open_dialog 1 : filter 1,"Maps|*.lvl; *.map|Texts|*.txt"
' The list holds the folder and the one map. A double click enters the first, and opens the second.
' event: 100 click 200 140
' event: 150 click 200 140
show_name(file_name$(1)) : ' expect: /B.MAP
' event: 1000 click 200 123
' event: 1050 click 200 123
' event: 2000 click 200 123
' event: 2100 key 13
show_name(file_name$(1)) : ' expect: /maps/deep.map
