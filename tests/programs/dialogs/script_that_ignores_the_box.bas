' options: --duration 10
button 1 : on_click 1,pressed : on_close 0,closing
' event: 100 click 10 10
' event: 1000 click 10 10
' event: 2000 key 65
' event: 3000 close
' expect: pressed
' expect: pressed
' expect: closing
end
sub pressed()
  message "pressed"
end_sub
sub closing()
  print "closing"
end_sub
