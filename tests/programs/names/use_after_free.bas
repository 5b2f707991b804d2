dim i, n, a(2)
for i = 1 to 2
  print n + a(1) : ' expect: 0
  ' expect stderr: is not declared
  free n, a
next i
' expect status: 1
