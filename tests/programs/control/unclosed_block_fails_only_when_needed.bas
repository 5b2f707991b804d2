dim i
for i = 1 to 2
  if i = 1 : ' expect error: the `if` of line 3 has no `end_if`
  print "ran" : ' expect: ran
next i
