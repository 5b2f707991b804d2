dim i
for i = 1 to 4 : print i; " "; : i = i + 0.5 : next i
print "|" : ' expect: 1 2.5 4 |
