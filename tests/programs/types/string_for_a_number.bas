dim n
n = "5" : ' expect error: a number is needed
' expect stderr: `n$`
