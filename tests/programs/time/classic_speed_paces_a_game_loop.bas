' options: --duration 100 --speed classic
dim turns, i
while number_ticks < 1000
  turns = turns+1 : pause 1
end_while
print turns : ' expect: 63
for i = 1 to 100000 : turns = 0 : next i
print int(number_ticks/1000) : ' expect: 3
