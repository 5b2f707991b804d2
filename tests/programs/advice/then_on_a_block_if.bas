if 1 = 2 then : ' expect warning: nothing follows `then`
  print "runs anyway" : ' expect: runs anyway
end_if
