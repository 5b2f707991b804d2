' options: --duration 2
' event: 250 key 37 300
repeat : until scancode = 37 : print number_ticks : ' expect: 250
repeat : until scancode = 0 : print number_ticks : ' expect: 550
