' options: --duration 0.1
repeat : until number_ticks = 99
print "nearly" : ' expect: nearly
repeat : until number_ticks = 101
print "too far"
