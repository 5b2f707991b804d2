rem Counting digits: a sub that declares a local array on each call.
dim n%, check%
for n% = 1 to 400000
   Tally(n% * 37)
next n%
print check%
end

sub Tally(rest%)
   dim_local seen%(9), digit%, most%
   while rest% > 0
      digit% = mod(rest%, 10)
      seen%(digit%) = seen%(digit%) + 1
      rest% = rest% / 10
   end_while
   for digit% = 0 to 9
      if seen%(digit%) > most% then most% = seen%(digit%)
   next digit%
   check% = mod(check% * 31 + most%, 1000003)
end_sub
