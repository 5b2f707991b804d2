file_open_write 1,"a.txt" : file_write 1,"é" : file_write 1,"π" : file_write 1,"é" : file_close 1
filebin_open_read 1,"a.txt"
print filebin_hexa_read$(1,filebin_size(1)) : ' expect: EFBBBFC3A9CF80C3A9
