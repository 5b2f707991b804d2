n = 1 : ' expect error: not declared
dim n
' expect stderr: declared on line 2
