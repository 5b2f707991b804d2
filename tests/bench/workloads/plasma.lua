-- Plasma: several built-in functions for each pixel, levels summed instead of drawn.
local sin, cos, sqrt, abs, max, floor = math.sin, math.cos, math.sqrt, math.abs, math.max, math.floor
local total = 0
for y = 0, 1499 do
  for x = 0, 1499 do
    local level = sin(x / 31) + cos(y / 17) + sqrt(abs(x - y)) / 20
    total = total + floor(max(level, 0) * 60)
  end
end
print(total)
