-- Counting digits: a function that makes a table on each call.
local check = 0
local function tally(rest)
  local seen, most = { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }, 0
  while rest > 0 do
    local digit = rest % 10
    seen[digit + 1] = seen[digit + 1] + 1
    rest = (rest - digit) / 10
  end
  for digit = 1, 10 do
    if seen[digit] > most then most = seen[digit] end
  end
  check = (check * 31 + most) % 1000003
end
for n = 1, 400000 do tally(n * 37) end
print(check)
