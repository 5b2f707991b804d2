goto there : ' expect error: `there` is not declared
there:
' expect stderr: `label there`
