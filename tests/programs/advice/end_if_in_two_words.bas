if 1 = 1
end if : ' expect error: expected the end of the statement
' expect stderr: write `end_if`
