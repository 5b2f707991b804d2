' options: --duration 10
memo 1 : width 1,80 : text 1,"aaaa bbbb cccc dddd eeee" : set_focus 1
' Down goes to the second row of the same line. With a horizontal bar there is no such row.
' event: 100 key 40
' event: 300 key 40
pause 200 : print count(1);" ";caret_position(1);" ";caret_y_position(1) : ' expect: 1 10 1
bar_horizontal 1 : caret_position 1,0
pause 200 : print caret_position(1) : ' expect: 0
