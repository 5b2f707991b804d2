rem Matrix product: arrays of two dimensions.
dim a(299,299), b(299,299), c(299,299), i, j, k, sum, check
for i = 0 to 299
   for j = 0 to 299
      a(i,j) = mod(i + 2 * j, 7) : b(i,j) = mod(3 * i + j, 5)
   next j
next i
for i = 0 to 299
   for j = 0 to 299
      sum = 0
      for k = 0 to 299
         sum = sum + a(i,k) * b(k,j)
      next k
      c(i,j) = sum
      check = mod(check * 31 + c(i,j), 1000003)
   next j
next i
print check
