' options: --duration 0.5
' expect pixel 5,5: 0,255,0
timer 1 : timer_interval 1,100 : on_timer 1,redraw
end
sub redraw()
  dim_local start
  start = number_ticks
  color 0,0,0,255
  repeat : until number_ticks >= start+130
  color 0,0,255,0
end_sub
