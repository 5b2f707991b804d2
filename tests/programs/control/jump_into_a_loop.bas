label inside
dim i
goto inside
for i = 1 to 2
inside:
next i : ' expect error: its `for`, on line 4, has not run
