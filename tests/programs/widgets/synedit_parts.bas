' Each line is underlined in the colour of its part.
synedit 1
item_add 1,"PRINT" : item_add 1,chr$(34)+"     "+chr$(34) : item_add 1,"'     "
synedit_target_is_keyword : font_color 1,255,0,0 : font_underline 1
synedit_target_is_string : font_color 1,0,255,0 : font_underline 1
synedit_target_is_comment : font_color 1,0,0,255 : font_underline 1
synedit_target_is_gutter : color 1,255,255,0
synedit_target_is_object : color 1,0,255,255
' expect pixel 50,15: 255,0,0
' expect pixel 50,30: 0,255,0
' expect pixel 50,45: 0,0,255
' expect pixel 5,100: 255,255,0
' expect pixel 200,100: 0,255,255
