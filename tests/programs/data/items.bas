dim n, s$, t$, u$
data -1.5, 007, bare words , "a:b" : ' a comment
read n, s$, t$, u$
print n; "|"; s$; "|"; t$; "|"; u$ : ' expect: -1.5|007|bare words|a:b
read n : print n : ' expect: 12
data "12", pear
read n : ' expect error: "pear" is not a number
