dim s$ : s$ = string$(300, "a") + "b" + string$(300, "a")
print instr(s$, string$(99, "a") + "b"); " "; instr_last(s$, "b" + string$(99, "a")) : ' expect: 202 301
