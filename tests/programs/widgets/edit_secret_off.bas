edit 1 : text 1,"iiiiiiiiii" : secret_on 1 : secret_off 1 : set_focus 1
' expect pixel 10,15: 0,120,215
' expect pixel 34,15: 255,255,255
