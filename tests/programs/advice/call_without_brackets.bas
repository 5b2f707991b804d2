greet : ' expect error: needs brackets
sub greet()
end_sub
' expect stderr: write `greet()`
