dim a(2,2,2)
2d_paint a : ' expect error: must have 2 dimensions, but it has 3
