print 1 // one : ' expect error: found `/`
' expect stderr: a comment starts with
