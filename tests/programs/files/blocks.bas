dim a%(3),b%(4)
a%(1)=1 : a%(2)=200 : a%(3)=3
filebin_open_write 1,"a.bin"
filebin_block_write 1,2,a%(2)
filebin_position 1,0
filebin_block_read 1,2,b%(3)
print str$(b%(2))+" "+str$(b%(3))+" "+str$(b%(4)) : ' expect: 0 200 3
filebin_block_write 1,3,a%(2) : ' expect error: array that ends at 3
