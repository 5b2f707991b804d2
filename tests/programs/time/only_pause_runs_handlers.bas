' options: --duration 5
dim ticks
timer 1 : timer_interval 1,100 : on_timer 1,tick
pause 350 : print ticks : ' expect: 3
wait 350 : print ticks : ' expect: 3
print ticks : ' expect: 4
terminate
sub tick()
  ticks = ticks+1
end_sub
