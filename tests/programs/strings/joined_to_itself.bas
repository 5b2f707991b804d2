dim s$, a$(1)
s$ = "ab" : s$ = s$ + s$ + s$ : print s$ : ' expect: ababab
s$ = "ab" : s$ = mid$(s$, 2, 1) + s$ : print s$ : ' expect: bab
s$ = "abcdef" : s$ = right$(s$, 2) + left$(s$, 4) : print s$ : ' expect: efabcd
a$(1) = "x" : a$(1) = a$(1) + a$(1) : a$(1) = "<" + a$(1) : print a$(1) : ' expect: <xx
