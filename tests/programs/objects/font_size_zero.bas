font_size 0,0 : ' expect error: size must be between 1 and 2000
