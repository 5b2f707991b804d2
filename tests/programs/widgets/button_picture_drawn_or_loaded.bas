' options: --duration 10
picture 9 : left 9,200 : width 9,12 : height 9,12 : color 9,0,0,255 : file_save 9,"blue.bmp"
button_picture 1 : file_load 1,"blue.bmp" : on_click 1,pressed
button_picture 2 : top 2,40 : 2d_target_is 2 : 2d_flood 1,1,255,0,0
' event: 10 click 10 10
' expect: pressed
' expect pixel 37,12: 0,0,255
' expect pixel 25,12: 240,240,240
' expect pixel 37,52: 255,0,0
end
sub pressed()
  print "pressed"
end_sub
