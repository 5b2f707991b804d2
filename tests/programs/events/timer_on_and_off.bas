' options: --duration 2
timer 1 : timer_interval 1,100 : on_timer 1,tick
timer 2 : timer_interval 2,700 : on_timer 2,tick
pause 150 : ' expect: 100
timer_off 1 : print active(1) : ' expect: 0
pause 300 : timer_on 1
pause 120 : ' expect: 550
timer_off_all
end
sub tick()
  print number_ticks
end_sub
