dim a
dim a(3) : ' expect error: `a` is already declared
