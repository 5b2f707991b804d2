dim a(9)
print a(drop()) : ' expect error: not declared
fnc drop()
  free a
end_fnc
