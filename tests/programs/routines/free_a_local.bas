dim n : n = 1
use() : ' expect: 2 1 0
sub use()
  dim_local n : n = 2 : print n; " ";
  free n : print n; " ";
  dim_local n(3) : print n(3)
end_sub
