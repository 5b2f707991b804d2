print "["; left$("ab", 0); right$("ab", 9); mid$("ab", 3, 1); mid$("abc", 2); right_pos$("ab", 5); "]" : ' expect: [abbc]
print insert$("ab", "c", 9); instr("ab", ""); instr_pos("aba", "a", -3); instr_last("aaa", "aa") : ' expect: abc012
print upper$("é"); asc("€"); chr$(128); asc("中") : ' expect: é128€20013
print numeric(""); numeric("12ab"); numeric(" -1e3 "); numeric("inf") : ' expect: 0010
print left$("ab", -1) : ' expect error: length must be at least 0
' expect stderr: left$(text$,length)
