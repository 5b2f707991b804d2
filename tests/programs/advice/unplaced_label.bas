label there
goto there : ' expect error: placed nowhere
' expect stderr: `there:`
