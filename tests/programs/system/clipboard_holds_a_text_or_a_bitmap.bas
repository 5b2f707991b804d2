print "["+clipboard_string_paste$+"]" : ' expect: []
clipboard_string_copy "été" : print clipboard_string_paste$ : ' expect: été
picture 1 : color 1,10,20,30 : clipboard_copy 1
print "["+clipboard_string_paste$+"]" : ' expect: []
picture 2 : clipboard_paste 2
print color_pixel_green(2,5,5) : ' expect: 20
