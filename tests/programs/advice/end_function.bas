print twice(2)
end
fnc twice(x)
  result 2*x
end function : ' expect error: found `function`
' expect stderr: write `end_fnc`
