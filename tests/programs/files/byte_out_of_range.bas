filebin_open_write 1,"a.bin"
filebin_write 1,256 : ' expect error: between 0 and 255
