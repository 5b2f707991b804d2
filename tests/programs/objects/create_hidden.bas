create_hide : picture 1 : form 2
create_show : picture 3 : left 3,200
print show(1); show(2); show(3); hide(1); hide(3) : ' expect: 00110
' expect pixel 50,50: 240,240,240
' expect pixel 205,25: 255,255,255
