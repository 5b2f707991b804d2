dim a(9), i
for i = 0 to 10
  a(i) = i : ' expect error: index 10 is outside `a`, which goes from 0 to 9
next i
