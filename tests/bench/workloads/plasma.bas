rem Plasma: several built-in functions for each pixel, levels summed instead of drawn.
dim x, y, level, total
for y = 0 to 1499
   for x = 0 to 1499
      level = sin(x / 31) + cos(y / 17) + sqr(abs(x - y)) / 20
      total = total + int(max(level, 0) * 60)
   next x
next y
print total
