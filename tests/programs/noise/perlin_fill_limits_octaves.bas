dim a(1,1)
perlin_fill a,0,0,0.1,32
perlin_fill a,0,0,0.1,33 : ' expect error: octaves must be between 1 and 32
