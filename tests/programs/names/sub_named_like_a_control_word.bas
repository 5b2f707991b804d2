result() : ' expect: old program
sub result()
  print "old program"
end_sub
