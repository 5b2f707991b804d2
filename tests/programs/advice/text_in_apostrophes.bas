print 'Hello'
' expect: 
' expect stderr: this prints an empty line
