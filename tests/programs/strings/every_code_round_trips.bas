dim code, wrong
for code = 0 to 255
  if asc(chr$(code)) <> code then wrong = wrong + 1
next code
print wrong : ' expect: 0
