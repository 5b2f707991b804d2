-- A tiny virtual machine: a chain of tests stands for the select of machine.bas.
local code = {}
for at = 0, 63 do code[at] = (at * at + math.floor(at / 3)) % 6 end
local x, y = 1, 2
for _ = 1, 150000 do
  for at = 0, 63 do
    local op = code[at]
    if op == 0 then x = x + y
    elseif op == 1 then y = y + at
    elseif op == 2 then x = x % 10007
    elseif op == 3 then y = (y + x) % 1009
    elseif op == 4 then x = x + 7
    elseif op == 5 then if x > y then x = x - y end
    end
  end
end
print(x * 10000 + y)
