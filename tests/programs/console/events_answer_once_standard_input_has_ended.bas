' options: --duration 1
' event: 100 type Ada
dim a$
input a$ : print a$ : ' expect: Ada
input a$ : ' expect error: standard input has ended
