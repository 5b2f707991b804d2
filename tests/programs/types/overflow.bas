dim x : x = 1e308
print "kept" : ' expect: kept
x = x * 10 : ' expect error: too large
