if 1 = 2 : print 1 + : end_if : print "after" : ' expect warning: expected a value
' expect: after
