dim n, s$
n = 1 : print n + change() : ' expect: 1
s$ = "old" : s$ = s$ + change$() : print s$ : ' expect: old!
s$ = "old" : print mid$(s$, change() + 1, 2) : ' expect: ol
s$ = "old" : print instr(s$, change$() + "") + len(s$) : ' expect: 40
s$ = "!" : if s$ = change$() then print "same" : ' expect: same
fnc change()
  n = 50 : s$ = string$(40, "n")
end_fnc
fnc change$()
  change() : result "!"
end_fnc
