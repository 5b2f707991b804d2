file_open_write 1,"a.txt"
filebin_open_write 1,"a.bin"
file_open_read 1,"a.txt" : ' expect error: file 1 is already open
