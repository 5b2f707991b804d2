dim remainder, rem$
remainder = 3 'why : print "no"
rem$ = "kept" rem why
rem ======= "
print remainder; rem$ ' expect: 3kept
