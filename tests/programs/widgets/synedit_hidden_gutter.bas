synedit 1 : synedit_target_is_gutter : hide 1
' expect pixel 5,100: 255,255,255
