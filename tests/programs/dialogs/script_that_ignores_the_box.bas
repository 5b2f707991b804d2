' options: --duration 10
button 1 : on_click 1,pressed
' event: 100 click 10 10
' event: 1000 click 10 10
' expect: pressed
' expect: pressed
end
sub pressed()
  message "pressed"
end_sub
