dim a(2)
a = 1 : ' expect error: needs an index
