' options: --duration 1
dim a(999,499), start
canvas 1000,500 : start = number_ticks
perlin_fill a,0,0,0.01
print number_ticks - start : ' expect: 5
2d_paint a
print number_ticks - start : ' expect: 10
