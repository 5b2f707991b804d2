dim line$
trace_on "log.txt"
print "a" : print "b"
' expect: a
' expect: b
trace_off
file_open_read 1,"log.txt"
while file_eof(1) = 0 : file_readln 1,line$ : print right_pos$(line$, 21) : end_while
' expect: line 3
' expect: line 6
