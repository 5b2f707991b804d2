file_open_append 9,"log.txt" : file_writeln 9,"one" : file_close 9
file_open_append 9,"LOG.TXT" : file_writeln 9,"two" : file_close 9
file_open_read 9,"log.txt"
print file_readln$(9)+file_readln$(9) : ' expect: onetwo
