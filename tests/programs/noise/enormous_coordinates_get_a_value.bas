dim a(3,3)
print perlin(1e308);" ";perlin(-1e308,1e19);" ";fbm(1e308,1e308,1e308,32) : ' expect: 0 0 0
if noise(1e308,-1e308) = noise(0) then print "origin" : ' expect: origin
perlin_seed 1e308 : noise_seed -1e308
perlin_fill a,1e308,1e308,1e308,32,1e308
print a(3,3) : ' expect: 0
