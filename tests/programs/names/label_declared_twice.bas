label a
label A : ' expect error: already declared
a:
