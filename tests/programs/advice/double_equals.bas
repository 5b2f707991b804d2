if 1 == 1 then print 1 : ' expect error: found `=`
' expect stderr: a single `=`
