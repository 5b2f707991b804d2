print "score " + 5 : ' expect error: a string is needed
' expect stderr: str$(x)
