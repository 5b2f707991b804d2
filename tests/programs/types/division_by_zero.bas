dim zero
print 1 / zero : ' expect error: division by zero
