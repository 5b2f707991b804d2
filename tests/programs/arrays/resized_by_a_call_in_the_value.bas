dim a(1)
a(50) = grow()
print a(50) : ' expect: 7
fnc grow()
  free a : dim a(99) : result 7
end_fnc
