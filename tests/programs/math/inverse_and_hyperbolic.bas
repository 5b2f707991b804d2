print 4 * atn(1) = pi; " "; acos(-1) = pi; " "; 2 * asin(1) = pi : ' expect: 1 1 1
degrees
print atn(1); " "; int(acos(0.5) + 0.5); " "; int(asin(0.5) + 0.5) : ' expect: 45 60 30
print hsin(1); " "; hcos(1); " "; htan(1) : ' expect: 1.1752011936438 1.54308063481524 0.761594155955765
print acos(2) : ' expect error: between -1 and 1
