dim n%
for n%=1 to 256 : file_open_append n%,"a.txt" : next n%
print "all open" : ' expect: all open
filebin_open_read 1,"a.txt" : ' expect error: at most 256 files
