dim shared_name : shared_name = 1
outer() : ' expect: 1 6
sub outer()
  dim_local shared_name, own
  shared_name = 2 : own = 5
  inner()
  print own
end_sub
sub inner()
  print shared_name; " ";
  own = own + 1
end_sub
