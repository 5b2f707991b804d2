' options: --duration 0.01
file_open_write 1,"again.bas"
file_writeln 1,"chain " + chr$(34) + "again" + chr$(34)
file_close 1
print "started" : ' expect: started
chain "again"
