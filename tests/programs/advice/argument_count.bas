print mid$("abc") : ' expect error: takes 2 or 3 arguments, but is given 1
' expect stderr: it is written
