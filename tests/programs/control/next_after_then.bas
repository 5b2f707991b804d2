dim i
for i = 1 to 4
  if odd(i) = 1 then next i
  print i;
next i
print : ' expect: 24
