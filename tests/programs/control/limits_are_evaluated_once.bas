dim i, n, s : n = 3 : s = 1
for i = 1 to n step s : n = 9 : s = 5 : print i; : next i
print : ' expect: 123
