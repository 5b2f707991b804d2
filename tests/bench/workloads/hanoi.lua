-- Towers of Hanoi: recursion that passes and builds strings.
local check = 0
local function move(discs, from, onto, spare)
  if discs == 0 then return end
  move(discs - 1, from, spare, onto)
  local note = from .. ">" .. onto
  check = (check * 31 + #note) % 1000003
  move(discs - 1, spare, onto, from)
end
move(20, "left", "right", "middle")
print(check)
