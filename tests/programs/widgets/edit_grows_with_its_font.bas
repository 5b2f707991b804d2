edit 1 : font_size 1,20
print height(1)-text_height("x",1) : ' expect: 8
