' options: --duration 1
' input: Ada
' event: 100 key 37
dim a$
input a$
wait 120
print a$; " "; scancode : ' expect: Ada 37
