dim a,b,c,s$
file_open_write 1,"a.txt"
file_writeln 1,"  1"+chr$(9)+"2 and more" : file_writeln 1,"" : file_writeln 1,"3  "
file_close 1
file_open_read 1,"a.txt"
file_read 1,a : file_read 1,b : file_read 1,s$ : file_read 1,c
print a+b+c : ' expect: 6
print s$ : ' expect: and more
print file_eof(1) : ' expect: 1
