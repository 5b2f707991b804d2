dir_make "a" : dir_change "a"
dir_remove "." : ' expect error: it is the current folder
