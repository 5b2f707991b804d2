' options: --lang fr
dim a(3)
print a(4)
' expect stderr: error: l'indice 4 sort de `a`, qui va de 0 à 3
' expect status: 1
