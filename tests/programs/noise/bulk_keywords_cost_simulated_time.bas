' options: --duration 1
dim a(999,499)
canvas 1000,500
perlin_fill a,0,0,0.01
print number_ticks : ' expect: 5
2d_paint a
print number_ticks : ' expect: 10
