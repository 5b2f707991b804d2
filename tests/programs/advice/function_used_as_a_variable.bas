dim x
x = rnd*10 : ' expect error: is not declared
' expect stderr: the function is written `rnd(
' expect stderr: a variable of that name needs `dim rnd`
