dim a%(9), i% : i% = -1
print a%(-0.5) : ' expect: 0
print a%(i%) : ' expect error: index -1 is outside
