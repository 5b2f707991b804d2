print minus(minus(9, 2), minus(4, 3)); " "; both$(both$("a", "b"), both$("c", "d")) : ' expect: 6 abcd
fnc minus(a, b)
  result a - b
end_fnc
fnc both$(a$, b$)
  result a$ + b$
end_fnc
