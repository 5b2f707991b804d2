dim i
for i = 1 to 2
  dim n : ' expect error: already declared
next i
' expect stderr: move it out of the loop
