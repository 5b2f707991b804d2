' Stars are wider than the letter i, so the selection reaches further.
edit 1 : text 1,"iiiiiiiiii" : secret_on 1 : set_focus 1
print text$(1) : ' expect: iiiiiiiiii
clipboard_string_copy "kept" : clipboard_copy 1 : print clipboard_string_paste$ : ' expect: kept
' expect pixel 34,15: 0,120,215
