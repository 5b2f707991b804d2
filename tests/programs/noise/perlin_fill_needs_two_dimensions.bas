dim a(9)
perlin_fill a,0,0,0.1 : ' expect error: must have 2 dimensions, but it has 1
