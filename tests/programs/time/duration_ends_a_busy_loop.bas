' options: --duration 0.1
repeat
  if number_ticks > 100 then print "too far"
until number_ticks > 200
print "never"
