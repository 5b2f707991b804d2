label start
gosub start
end
start:
outer()
sub outer()
  print inner(0)
end_sub
fnc inner(n)
  result 1 / n : ' expect error: division by zero
end_fnc
' expect stderr: in `inner`, called from
' expect stderr: in `outer`, called from
' expect stderr: after `gosub start`
