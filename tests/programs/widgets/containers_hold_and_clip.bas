' options: --duration 10
container 1 : left 1,10 : top 1,10 : color 1,0,0,255
panel 2 : parent 2,1 : left 2,150 : top 2,20 : color 2,255,0,0
button 3 : parent 3,2 : on_click 3,pressed
' event: 10 click 170 40
' expect: pressed
' expect pixel 20,60: 0,0,255
' expect pixel 10,60: 160,160,160
' expect pixel 170,80: 255,0,0
' expect pixel 200,80: 240,240,240
end
sub pressed()
  print "pressed"
end_sub
