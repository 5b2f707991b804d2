' options: --duration 3
' event: 10 type zzz
' event: 1100 type Ada
' event: 1200 key 13
dim a$
wait 1000
input a$ : print a$ : ' expect: Ada
' Nor does the game get the keys of the answer.
print scancode : ' expect: 0
