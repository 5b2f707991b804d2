10 print "hello" : ' expect error: found `10`
' expect stderr: lines have no numbers
