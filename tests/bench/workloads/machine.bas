rem A tiny virtual machine: one select for each of its instructions.
dim code%(63), turn%, at%, x%, y%
for at% = 0 to 63 : code%(at%) = mod(at% * at% + int(at% / 3), 6) : next at%
x% = 1 : y% = 2
for turn% = 1 to 150000
   for at% = 0 to 63
      select code%(at%)
         case 0 : x% = x% + y%
         case 1 : y% = y% + at%
         case 2 : x% = mod(x%, 10007)
         case 3 : y% = mod(y% + x%, 1009)
         case 4 : x% = x% + 7
         case 5 : if x% > y% then x% = x% - y%
      end_select
   next at%
next turn%
print x% * 10000 + y%
