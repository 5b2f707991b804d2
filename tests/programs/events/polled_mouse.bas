' options: --duration 1
' event: 10 down 51 22
' event: 20 up 53 24
' event: 30 right_click 55 26
' event: 40 move 400 300
picture 1 : left 1,50 : top 1,20
print mouse_x_position(1); mouse_y_position(1) : ' expect: 00
wait 100
print mouse_left_down(1); mouse_left_up(1); mouse_right_down(1); mouse_right_up(1) : ' expect: 1111
print mouse_left_down(1); mouse_left_up(1); mouse_right_down(1); mouse_right_up(1) : ' expect: 0000
print mouse_x_left_down(1); mouse_y_left_down(1); mouse_x_left_up(1); mouse_y_left_up(1) : ' expect: 1234
print mouse_x_right_down(1); mouse_y_right_down(1); mouse_x_right_up(1); mouse_y_right_up(1) : ' expect: 5656
print mouse_x_position(1); mouse_y_position(1); " "; mouse_x_position(0) : ' expect: 56 400
