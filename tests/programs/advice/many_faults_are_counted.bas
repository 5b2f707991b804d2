end
print a : ' expect warning: `a`
print b : ' expect warning: `b`
print c : ' expect warning: `c`
print d; e : ' expect warning: and 2 more
