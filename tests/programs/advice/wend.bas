dim n
while n < 1
  n = n + 1
wend : ' expect error: no command or sub named `wend`
' expect stderr: write `end_while`
