if 1 = 2 : if 1 = 1 then print "no" : else : print "block" : end_if
' expect: block
