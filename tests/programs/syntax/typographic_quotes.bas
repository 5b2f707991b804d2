print “it’s so” : ’ a comment
' expect: it’s so
print « Salut »; 5 − 2 : ' expect: Salut3
print “AN “2000”” : ' expect: AN “2000”
