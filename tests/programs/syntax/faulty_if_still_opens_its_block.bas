label onward
goto onward
if 1 + : ' expect warning: expected a value
  onward:
  print "inside" : ' expect: inside
else
  print "no"
end_if
