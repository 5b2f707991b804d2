dir_make "Saves" : dir_make "saves" : dir_make "saves\a" : dir_make "saves\b"
print dir_exists("SAVES\A\") : ' expect: 1
dir_change "saves" : print file_extract_name$(dir_current$) : ' expect: Saves
dir_remove "a" : rmdir "b" : print dir_exists("a")+dir_exists("b") : ' expect: 0
file_open_write 1,"here.txt"
dir_change ".." : print file_exists("saves/here.txt") : ' expect: 1
dir_remove "saves" : ' expect error: the folder is not empty
