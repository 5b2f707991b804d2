greet("a", 1) : ' expect error: `greet` takes 1 argument, but is given 2
' expect stderr: greet(who$)
sub greet(who$)
end_sub
