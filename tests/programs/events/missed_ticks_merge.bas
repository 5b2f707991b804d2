' options: --duration 1
timer 1 : timer_interval 1,10 : on_timer 1,tick
wait 205 : print number_events : timer_off 1 : print number_events
' expect: 1
' expect: 0
end
sub tick()
  print "tick"
end_sub
