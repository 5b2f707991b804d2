dim count%
count = 1 : ' expect error: `count`
' expect stderr: did you mean `count%`?
