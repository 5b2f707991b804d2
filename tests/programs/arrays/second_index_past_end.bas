dim a(2,3)
print a(1,4) : ' expect error: index 4 is outside dimension 2 of `a`, which goes from 0 to 3
