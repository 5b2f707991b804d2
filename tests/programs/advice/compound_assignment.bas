dim x
x += 1 : ' expect error: found `+`
' expect stderr: x = x + 1
