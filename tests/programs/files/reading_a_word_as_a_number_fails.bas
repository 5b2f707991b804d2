dim x
file_open_write 1,"a.txt" : file_writeln 1,"twelve" : file_close 1
file_open_read 1,"a.txt"
file_readln 1,x : ' expect error: "twelve" is not a number
