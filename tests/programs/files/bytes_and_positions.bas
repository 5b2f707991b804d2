dim b%,h$
filebin_open_write 1,"a.bin"
filebin_write 1,255 : filebin_position 1,3 : filebin_hexa_write 1,2,"0aFf99"
print filebin_pos(1) : ' expect: 5
print filebin_size(1) : ' expect: 5
filebin_close 1
filebin_open_read 1,"a.bin"
filebin_read 1,b% : print b% : ' expect: 255
filebin_hexa_read 1,4,h$ : print h$ : ' expect: 00000AFF
filebin_position 1,1 : filebin_write 1,42
filebin_position 1,1 : print filebin_read(1) : ' expect: 42
filebin_position 1,5
print filebin_read(1) : ' expect error: ends after 5 bytes
