' options: --duration 10
button 1 : on_click 1,pressed
button 2 : top 2,40 : on_click 2,pressed : inactive 2
' event: 10 click 30 10
' event: 20 click 30 10
' expect: pressed 1
' expect: pressed 1
' Sliding off cancels a press, and a disabled button takes none.
' event: 1000 down 30 10
' event: 1010 up 200 10
' event: 1020 click 30 50
end
sub pressed()
  print "pressed ";number_click
end_sub
