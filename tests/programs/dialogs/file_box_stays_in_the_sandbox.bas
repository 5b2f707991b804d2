' options: --sandbox --duration 10
#include "_tree.bas"
open_dialog 1
' event: 100 type ..
' event: 200 key 13
' event: 300 type ../x
' event: 400 key 13
' event: 500 type a.txt
' event: 600 key 13
show_name(file_name$(1)) : ' expect: /a.txt
