print setup() + made : ' expect: 4
fnc setup()
  dim made : made = 3 : result 1
end_fnc
