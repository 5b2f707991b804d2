timer 1
timer_interval 1,0 : ' expect error: milliseconds must be at least 1
