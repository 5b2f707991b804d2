list 1 : print_target_is 1 : print "item"
print_target_is 0 : print count(1) : ' expect: 1
