label tick
timer 1 : timer_interval 1,4000 : on_timer 1,tick
end
tick:
print "tick"
end
' expect: tick
' expect: tick
