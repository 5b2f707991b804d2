dim s$
file_open_write 1,"a.txt"
file_writebuf 1,"abcdef",3 : file_writebuf 1,"x",4 : file_writeln 1,""
file_close 1
file_open_read 1,"a.txt"
file_readbuf 1,s$,7 : print "["+s$+"]" : ' expect: [abcx   ]
file_readbuf 1,s$,100 : print len(s$) : ' expect: 2
file_readbuf 1,s$,0 : ' expect error: count must be at least 1
