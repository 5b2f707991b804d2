dim i
for i = 5 to 1 : print "no" : next
print i : ' expect: 5
