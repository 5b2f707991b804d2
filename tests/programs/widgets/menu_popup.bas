' options: --duration 10
main_menu_pop 1
sub_menu 2 : parent 2,1 : caption 2,"Copy" : on_click 2,chosen
' event: 100 right_click 200 200
' event: 200 click 220 210
' expect: chosen
' event: 1000 move 400 100
' event: 1200 click 420 110
pause 1100 : drop_down 1
' expect: chosen
end
sub chosen()
  print "chosen"
end_sub
