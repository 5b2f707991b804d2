font_size 0,100 : font_color 0,200,0,0
print "I" : ' expect: I
' expect pixel 18,70: 200,0,0
