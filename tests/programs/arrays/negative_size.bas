dim a(-1) : ' expect error: cannot be negative
