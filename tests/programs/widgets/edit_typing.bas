' options: --duration 10
edit 1 : set_focus 1
' event: 10 type hello wörld
pause 50 : print text$(1) : ' expect: hello wörld
' Ctrl+Left, Backspace, Home, Delete.
' event: 100 key 17 80
' event: 110 key 37
' event: 200 key 8
' event: 300 key 36
' event: 400 key 46
pause 450 : print text$(1);caret_position(1) : ' expect: ellowörld0
' Shift+Right twice, Ctrl+X, End, Ctrl+V.
' event: 600 key 16 180
' event: 610 key 39
' event: 700 key 39
' event: 800 key 17 300
' event: 810 key 88
' event: 900 key 35
' event: 1000 key 86
pause 700 : print text$(1) : ' expect: lowörldel
' Ctrl+Z twice, Ctrl+Y.
' event: 1300 key 17 400
' event: 1310 key 90
' event: 1400 key 90
' event: 1600 key 89
pause 300 : print text$(1);"/";select_read$(1) : ' expect: ellowörld/el
pause 300 : print text$(1) : ' expect: lowörld
