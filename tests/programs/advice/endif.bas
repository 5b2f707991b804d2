if 1 = 2
endif : ' expect error: `endif`
' expect stderr: write `end_if`
