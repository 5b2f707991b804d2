file_open_write 1,"a.txt" : file_close 1
file_archive "a.txt" : file_archive_off "a.txt" : file_hide "a.txt" : file_hide_off "a.txt"
file_system "a.txt" : file_system_off "a.txt" : file_read_only "a.txt" : file_read_only_off "a.txt"
file_open_append 1,"a.txt" : file_writeln 1,"written" : file_close 1
file_open_read 1,"a.txt" : print file_readln$(1) : ' expect: written
file_read_only "b.txt" : ' expect error: does not exist
