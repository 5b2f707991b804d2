file_open_write 1,"a.txt" : file_close 1
file_writeln 1,"x" : ' expect error: file 1 is not open
