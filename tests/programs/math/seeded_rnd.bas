' options: --seed 1
print int(rnd(1e6)) : ' expect: 566561
