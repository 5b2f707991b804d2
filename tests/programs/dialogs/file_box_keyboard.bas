' options: --duration 10
#include "_tree.bas"
save_dialog 1 : file_dialog 1,"proposed.txt" : filter 1,"Maps|*.map|Texts|a.*"
' event: 100 key 13
show_name(file_name$(1)) : ' expect: /proposed.txt
' A folder is entered, and a name in a folder that does not exist is refused.
' event: 200 type maps
' event: 300 key 13
' event: 400 type nowhere\x
' event: 500 key 13
' event: 600 type new.map
' event: 700 key 13
show_name(file_name$(1)) : ' expect: /maps/new.map
' It opens again where it was left.
' event: 750 type ..
' event: 760 key 13
' Tab to the filter, Down, Shift+Tab twice to the list, End, Enter.
' event: 800 key 9
' event: 900 key 40
' event: 1000 key 16 180
' event: 1010 key 9
' event: 1100 key 9
' event: 1200 key 35
' event: 1300 key 13
show_name(file_name$(1)) : ' expect: /a.txt
' event: 1400 key 27
print file_name$(1) : ' expect: _
