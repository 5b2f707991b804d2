dim start
start = number_ticks
wait 30 : pause 30
if number_ticks-start >= 60 then print "waited" : ' expect: waited
