' A program that names a seed must keep its landscape, on every platform and in every release.
perlin_seed 42
print perlin(0.5) : ' expect: -0.375
print perlin(1.5) : ' expect: 0.4375
print perlin(100.5) : ' expect: 0.6875
print perlin(254.5) : ' expect: -0.125
