filebin_open_write 1,"a.bin"
filebin_hexa_write 1,2,"004" : ' expect error: need 4 hexadecimal digits
