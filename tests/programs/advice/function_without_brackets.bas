print sqr 4 : ' expect error: found `4`
' expect stderr: in brackets: `sqr(x)`
