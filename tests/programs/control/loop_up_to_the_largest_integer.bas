dim i%, turns
for i% = 2147483646 to 2147483647 : turns = turns + 1 : next i%
print turns : ' expect: 2
