print abs(fbm(0.3,0.7,2) - (perlin(0.3,0.7) + perlin(0.6,1.4)/2)/1.5) < 1e-12 : ' expect: 1
print abs(fbm(0.3,0.7,0.2,2) - (perlin(0.3,0.7,0.2) + perlin(0.6,1.4,0.4)/2)/1.5) < 1e-12 : ' expect: 1
print fbm(1,1,32) : ' expect: 0
print fbm(1,1,33) : ' expect error: octaves must be between 1 and 32, but it is 33
