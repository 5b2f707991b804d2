print int(1e9*perlin(82.2535,38.3157)) : ' expect: -57068212
print int(1e9*perlin(3.14,42,7)) : ' expect: 136919958
' The first two cells of the table give the slopes 2 and 0.25.
print perlin(0.5) : ' expect: 0.4375
print perlin(4);" ";perlin(4,-9);" ";perlin(4,-9,300) : ' expect: 0 0 0
