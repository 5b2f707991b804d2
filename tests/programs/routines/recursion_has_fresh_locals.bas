walk(2, "") : print : ' expect: [0xx][0xx][1x]2[0xx][0xx][1x]2[2]3
sub walk(depth, path$)
  dim_local i, marks(depth), own$
  own$ = path$ : marks(depth) = depth
  if depth > 0
    for i = 1 to 2
      walk(depth - 1, path$ + "x")
      if depth = 2 then print i - i + 2;
    next i
  end_if
  print "["; marks(depth); own$; "]";
  if depth = 2 then print i;
end_sub
