dir_make "a\b" : ' expect error: its folder does not exist
