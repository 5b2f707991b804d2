if 7 mod 2 = 1 then print "odd" : ' expect error: found `mod`
' expect stderr: write `mod(a,b)`
