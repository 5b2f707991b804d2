' input: 
' input: 
' input: 5
' input: 
dim x
input_mark_on : input_redo_on
input "x"; x : print x : ' expect: x?x?x?5
input_mark_off : input_redo_off
input "x"; x : print x : ' expect: x0
