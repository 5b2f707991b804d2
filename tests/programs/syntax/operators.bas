print 2 ^ 3 ^ 2 : ' expect: 64
print -2 ^ 2; " "; (-2) ^ 2; " "; 2 ^ -1 : ' expect: -4 4 0.5
print 2 * -3; " "; - - 4; " "; +5 : ' expect: -6 4 5
print (1 < 2) + (2 < 1) : ' expect: 1
if 1 = 1 or 1 = 2 and 1 = 3 then print "and first" : ' expect: and first
if not 1 = 2 then print "not" : ' expect: not
if (1 and 0) = 0 then print "as a value" : ' expect: as a value
if "abc" < "abd" and "B" < "a" then print "by code" : ' expect: by code
