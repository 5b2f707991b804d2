dim a(2,2)
2d_paint a,0,0,0 : ' expect error: zoom must be at least 1
