dim a(2,3)
print a(1) : ' expect error: has 2 dimension(s)
