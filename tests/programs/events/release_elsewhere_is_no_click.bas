' options: --duration 1
' event: 10 down 10 10
' event: 20 up 300 30
picture 1
wait 50
print clicked(1); clicked(0); " "; mouse_x_left_up(1) : ' expect: 00 300
