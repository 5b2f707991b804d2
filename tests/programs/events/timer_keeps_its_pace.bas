' options: --duration 3.5
timer 1 : on_timer 1,tick
end
sub tick()
  print number_ticks
  wait 300
end_sub
' expect: 1000
' expect: 2000
' expect: 3000
