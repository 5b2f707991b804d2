dim s$ : s$ = string$(300, "a") + "b" + string$(300, "a")
print instr(s$, string$(99, "a") + "b"); " "; instr_last(s$, "b" + string$(99, "a")) : ' expect: 202 301
print instr(string$(3e6, "a"), string$(15e5, "a") + "b"); instr_last(string$(3e6, "a"), "b" + string$(15e5, "a")) : ' expect: 00
s$ = "abaabaabaabaabaabaabaabac"
print instr("aba" + s$ + s$, s$); " "; instr_last("aba" + s$ + s$ + "ab", s$) : ' expect: 4 29
