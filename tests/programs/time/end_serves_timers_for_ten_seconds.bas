dim ticks
timer 1 : timer_interval 1,3000 : on_timer 1,tick
end
sub tick()
  ticks = ticks+1 : print ticks
end_sub
' expect: 1
' expect: 2
' expect: 3
