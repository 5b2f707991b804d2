rem Towers of Hanoi: recursion that passes and builds strings.
dim check%
Move(20, "left", "right", "middle")
print check%
end

sub Move(discs%, from$, onto$, spare$)
   dim_local note$
   if discs% = 0 then exit_sub
   Move(discs% - 1, from$, spare$, onto$)
   note$ = from$ + ">" + onto$
   check% = mod(check% * 31 + len(note$), 1000003)
   Move(discs% - 1, spare$, onto$, from$)
end_sub
