' options: --duration 1
' event: 10 key 27 0
repeat : until scancode = 27
repeat : until scancode = 0
print number_ticks : ' expect: 40
