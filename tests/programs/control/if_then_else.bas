dim a
for a = 1 to 3
  if a = 1 then print "one"; else if a = 2 then print "two"; else print "many";
next a
print : ' expect: onetwomany
if a = 0 then print "no" : else : print "after a colon" : ' expect: after a colon
