dim first, other
first = perlin(0.3,0.6,0.9)
perlin_seed 42 : other = perlin(0.3,0.6,0.9)
if other <> first then print "changed" : ' expect: changed
perlin_seed 7 : perlin_seed 42.9
if perlin(0.3,0.6,0.9) = other then print "repeats" : ' expect: repeats
perlin_seed 0
if perlin(0.3,0.6,0.9) = first then print "restored" : ' expect: restored
