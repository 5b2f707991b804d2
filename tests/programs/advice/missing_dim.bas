total = 1 : ' expect error: `total` is not declared
' expect stderr: `dim total`
