dim i
for i = 1 to 9
  while 1 = 1
    repeat
      exit_for
    until 0
  end_while
next i
print i : ' expect: 1
