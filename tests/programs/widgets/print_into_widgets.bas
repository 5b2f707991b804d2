list 1 : edit 2 : memo 3
print_target_is 1 : print "a"; : print "b" : print "c"
print_target_is 2 : print "old" : print "x"; : print "y"
print_target_is 3 : print "one" : print : print "two"
print_target_is 0
print count(1);item_read$(1,1);text$(2);count(3) : ' expect: 2abxy3
