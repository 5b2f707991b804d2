filebin_open_write 1,"a.bin"
filebin_hexa_write 1,2,"004G" : ' expect error: "4G" is not a pair
