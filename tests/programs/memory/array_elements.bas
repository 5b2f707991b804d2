dim a%(4), b%(2,3), c(1,1,1), copy, i
a%(3) = 7 : b%(1,2) = 258 : c(1,0,1) = 18.25
print peek(adr1(a%,2) + 4); " "; peek(adr2(b%,1,2) + 1) : ' expect: 7 1
for i = 0 to 7 : poke adr(copy) + i, peek(adr3(c,1,0,1) + i) : next i
print copy : ' expect: 18.25
