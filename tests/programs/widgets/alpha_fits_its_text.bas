alpha 1 : color 1,255,0,0
caption 1,"Rock && &roll"
print width(1)-text_width("Rock & roll",1);" ";height(1) : ' expect: 0 13
font_size 1,20 : print height(1)-text_height("x",1) : ' expect: 0
font_size 1,8 : caption 1,"one"+chr$(13)+chr$(10)+"two" : print height(1) : ' expect: 26
' expect pixel 0,0: 255,0,0
' expect pixel 40,0: 240,240,240
