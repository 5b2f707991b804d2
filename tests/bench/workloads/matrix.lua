-- Matrix product: tables of rows.
local a, b, c = {}, {}, {}
for i = 1, 300 do
  a[i], b[i], c[i] = {}, {}, {}
  for j = 1, 300 do
    a[i][j], b[i][j] = (i + 2 * j - 3) % 7, (3 * i + j - 4) % 5
  end
end
local check = 0
for i = 1, 300 do
  local row, out = a[i], c[i]
  for j = 1, 300 do
    local sum = 0
    for k = 1, 300 do sum = sum + row[k] * b[k][j] end
    out[j] = sum
    check = (check * 31 + out[j]) % 1000003
  end
end
print(check)
