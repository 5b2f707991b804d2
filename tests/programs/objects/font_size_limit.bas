font_size 0,2000 : print "fits" : ' expect: fits
font_size 0,2001 : ' expect error: size must be between 1 and 2000
