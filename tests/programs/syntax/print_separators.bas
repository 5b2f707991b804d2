print 1, 2 : ' expect: 1 2
print "a";
print ;"b",
print "c" : ' expect: ab c
