' A call shares its argument's string, and no change on either side may show through.
dim g$, n
g$ = "global"
change_parameter(g$) : ' expect: global!
print g$ : ' expect: global
change_global(g$) : ' expect: global global?
poke_parameter(g$) : ' expect: Global? global?
twice(g$, g$) : ' expect: <global? global?

for n = 1 to 2 : change_parameter("constant") : next n
' expect: constant!
' expect: constant!

print nest$("a", 3) : ' expect: a-a+-a++-
print many$("a", "b", "c", "d", "e", "f", "g", "h", g$, 7) : ' expect: ahglobal?7
end

sub change_parameter(p$)
  p$ = p$ + "!" : print p$
end_sub

sub change_global(p$)
  g$ = g$ + "?" : print p$; " "; g$
end_sub

sub poke_parameter(p$)
  poke adr(p$), asc("G") : print p$; " "; g$
end_sub

sub twice(a$, b$)
  a$ = "<" + a$ : print a$; " "; b$
end_sub

fnc nest$(p$, depth)
  dim_local own$, inner$
  own$ = p$ + "-"
  p$ = p$ + "+"
  if depth > 1 then inner$ = nest$(p$, depth - 1)
  result own$ + inner$
end_fnc

fnc many$(a$, b$, c$, d$, e$, f$, x$, h$, i$, j)
  result a$ + h$ + i$ + str$(j)
end_fnc
