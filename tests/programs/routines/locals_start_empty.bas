use() : use()
' expect: 0[]0
' expect: 0[]0
sub use()
  dim_local n, s$, a(1)
  print n; "["; s$; "]"; a(1)
  n = 1 : s$ = "x" : a(1) = 1
end_sub
