' options: --duration 1
' event: 10 click 20 10
' event: 20 key 17 30
' event: 30 key 65 5
memo 1 : item_add 1,"hello"
pause 100
clipboard_cut 1
print left$(clipboard_string_paste$,5) : ' expect: hello
print count(1) : ' expect: 0
clipboard_paste 1
print item_read$(1,1) : ' expect: hello
