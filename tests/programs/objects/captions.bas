print "["; caption$(0); "]" : ' expect: []
caption 0,"Terminé"
print caption$(0) : ' expect: Terminé
caption 0,1/4
print caption$(0) : ' expect: 0.25
