picture 1
top (1),(9-3)/2
left(1,4)
print top(1); left(1) : ' expect: 34
