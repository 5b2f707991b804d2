print last(); "["; none$(); "]" : ' expect: 2[]
last()
fnc last()
  result 1 : result 2
end_fnc
fnc none$()
end_fnc
