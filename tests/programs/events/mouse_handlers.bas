' options: --duration 1
' event: 10 move 60 30
' event: 20 down 60 30
' event: 30 up 70 40
' event: 200 click 80 40
picture 1 : left 1,50 : top 1,20
print number_mouse_move; number_mouse_down; number_mouse_up : ' expect: -1-1-1
on_mouse_move 1,moved : on_mouse_down 1,pressed : on_mouse_up 1,released : on_click 1,clicks
pause 100
' expect: move 1 10,10
' expect: move 1 10,10
' expect: down 1
' expect: move 1 20,20
' expect: click
' expect: up 1
off_mouse_move 1 : off_mouse_down 1 : off_mouse_up 1 : off_click 1
end
sub moved()
  print "move "; number_mouse_move; " "; mouse_x_position(1); ","; mouse_y_position(1)
end_sub
sub pressed()
  print "down "; number_mouse_down
end_sub
sub released()
  print "up "; number_mouse_up
end_sub
sub clicks()
  print "click"
end_sub
