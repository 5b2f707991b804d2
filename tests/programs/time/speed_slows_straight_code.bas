' options: --duration 100 --speed 10
dim n
n = 1 : n = 2 : n = 3 : n = 4 : n = 5 : n = 6 : n = 7 : n = 8 : n = 9 : n = 10
print int(number_ticks/1000) : ' expect: 1
