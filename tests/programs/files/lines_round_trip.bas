dim s$,x,n%
file_open_write 1,"a.txt"
file_write 1,"été " : file_write 1,2.5 : file_writeln 1," €"
file_writeln 1,""
file_writeln 1,-1.25 : file_writeln 1,7.9
file_close 1
file_open_read 1,"a.txt"
file_readln 1,s$ : print s$ : ' expect: été 2.5 €
file_readln 1,x : print x : ' expect: 0
file_readln 1,x : print x : ' expect: -1.25
print file_eof(1) : ' expect: 0
file_readln 1,n% : print n% : ' expect: 7
print file_eof(1) : ' expect: 1
print "["+file_readln$(1)+"]" : ' expect: []
file_readln 1,x : print x : ' expect: 0
