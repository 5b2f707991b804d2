file_open_write 1,"a.txt" : file_writeln 1,"kept" : file_close 1
dir_make "Old"
file_copy "A.TXT","b.txt" : file_rename "b.txt","c.txt" : file_move "c.txt","old\d.txt"
print str$(file_exists("b.txt"))+str$(file_exists("c.txt"))+str$(file_exists("Old")) : ' expect: 000
file_delete "a.txt" : print file_exists("a.txt") : ' expect: 0
file_open_read 1,"\OLD\D.txt" : print file_readln$(1) : ' expect: kept
file_delete "a.txt" : ' expect error: the file "a.txt" does not exist
