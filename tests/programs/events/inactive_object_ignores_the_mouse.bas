' options: --duration 1
' event: 10 click 10 10
' event: 110 click 10 10
picture 1 : inactive 1
print active(1); inactive(1) : ' expect: 01
wait 50
print clicked(1); mouse_left_down(1) : ' expect: 00
active 1
print active(1); inactive(1) : ' expect: 10
wait 100
print clicked(1); clicked(1) : ' expect: 10
