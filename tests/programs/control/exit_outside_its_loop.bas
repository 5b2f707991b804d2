exit_for : ' expect error: only works inside a `for`
