form 1
show_modal 1
print "goes on" : ' expect: goes on
