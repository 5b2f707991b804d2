dim small
print text_height("x",0) : ' expect: 13
small = text_width("Hello",0)
font_size 0,32
print int(text_width("Hello",0) / small + 0.5) : ' expect: 4
print sgn(text_width("WWW",0) - text_width("iii",0)) : ' expect: 1
font_name 0,"Courier New"
print text_width("WWW",0) - text_width("iii",0) : ' expect: 0
picture 1
print text_height("x",1) : ' expect: 13
