' options: --duration 10
memo 1 : set_focus 1
' event: 10 type a long line
' event: 20 key 13
' event: 100 type x
' event: 110 key 13
' event: 200 type a long ta
' Up twice keeps the column through the short line.
' event: 300 key 37
' event: 400 key 37
' event: 500 key 38
' event: 600 key 38
pause 550 : print count(1);" ";caret_x_position(1);",";caret_y_position(1) : ' expect: 3 2,2
pause 100 : print caret_x_position(1);",";caret_y_position(1) : ' expect: 8,1
' End then Delete joins two lines.
' event: 700 key 35
' event: 800 key 46
pause 300 : print item_read$(1,1) : ' expect: a long linex
