' options: --duration 1
dim ticks
timer 1 : timer_interval 1,1 : on_timer 1,tick
pause 505 : print ticks : ' expect: 50
end
sub tick()
  ticks = ticks + 1
end_sub
