print .5 + 5. : ' expect: 5.5
print 1e-3 : ' expect: 0.001
print 2.5E-7 : ' expect: 2.5E-7
print 1e15 : ' expect: 1E15
print 999999999999999 : ' expect: 999999999999999
print -1 * 0 : ' expect: 0
print 1e999 : ' expect error: too large
