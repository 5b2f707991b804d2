file_open_write 1,"a.txt" : file_close 1 : file_open_read 1,"a.txt"
file_write 1,"x" : ' expect error: open for reading
