file_open_write 1,"a.txt"
print file_readln$(1) : ' expect error: open for writing
