dim n : n = 1
use(0) : use(1) : use(0) : print n : ' expect: 1110111
sub use(hide%)
  print n;
  if hide% = 1 then dim_local n
  print n;
end_sub
