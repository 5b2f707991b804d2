dim a(20,12), b(20,12), c(20,12), i, j, worst
perlin_seed 9
perlin_fill a,-1,2,0.13
perlin_fill b,-1,2,0.13,3
perlin_fill c,-1,2,0.13,3,0
for i = 0 to 20 : for j = 0 to 12
  worst = max(worst,abs(a(i,j) - perlin(-1+i*0.13,2+j*0.13)))
  worst = max(worst,abs(b(i,j) - fbm(-1+i*0.13,2+j*0.13,3)))
  worst = max(worst,abs(c(i,j) - fbm(-1+i*0.13,2+j*0.13,0,3)))
next j : next i
print worst < 1e-12 : ' expect: 1
