' options: --duration 1
timer 1 : timer_interval 1,100 : on_timer 1,tick
' event: 350 key 13
' expect: Wait
message "Wait" : timer_off 1 : print number_ticks : ' expect: 350
end
sub tick()
  print "a handler ran behind the box"
end_sub
