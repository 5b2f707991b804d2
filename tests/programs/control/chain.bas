dim n : picture 1 : degrees
chain "_second" : ' expect: 001
print "no"
