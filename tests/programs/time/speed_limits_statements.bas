' options: --duration 100 --speed 100
dim i, n
for i = 1 to 500
  n = n+1
next i
' Two statements a turn, at 100 a second.
print int(number_ticks/1000) : ' expect: 10
