dim s$ : s$ = "Hi"
print peek(adr(s$) + 2); " "; peek(adr(s$) + 3) : ' expect: 105 0
poke adr(s$), asc("P") : print s$ : ' expect: Pi
