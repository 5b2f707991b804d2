' input: Zoë 
' input: 2,5
' input: 7.9
' input: 
' input: twelve
dim a$, x, n%
input "Name? "; a$ : print "["; trim$(a$); "]" : ' expect: Name? [Zoë]
input x : print x : ' expect: 2.5
input n% : print n% : ' expect: 7
input x : print x : ' expect: 0
x = 1 : input x : ' expect warning: "twelve" is not a number
print x : ' expect: 0
