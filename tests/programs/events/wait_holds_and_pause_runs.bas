' options: --duration 1
' event: 10 click 5 5
' event: 150 click 50 50
on_click 0,clicks
wait 100 : print "waited" : pause 100 : print "paused"
end
sub clicks()
  print "click at "; number_ticks
end_sub
' expect: waited
' expect: click at 100
' expect: click at 150
' expect: paused
