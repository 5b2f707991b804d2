dim a(3)
filebin_open_write 1,"a.bin"
filebin_block_write 1,2,a(1) : ' expect error: integer array
