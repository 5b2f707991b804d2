dim i, j
for i = 1 to 2
next j : ' expect error: the loop opened on line 2 counts with `i`
' expect stderr: next j
