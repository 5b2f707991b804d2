dim total
print totla : ' expect error: `totla`
' expect stderr: did you mean `total`?
