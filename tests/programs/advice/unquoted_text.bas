print hello : ' expect error: `hello`
' expect stderr: `"hello"` between double quotes
