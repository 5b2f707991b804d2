file_open_write 1,"a.txt" : file_writeln 1,"é€" : file_close 1
filebin_open_read 1,"a.txt"
print filebin_hexa_read$(1,filebin_size(1)) : ' expect: E9800D0A
