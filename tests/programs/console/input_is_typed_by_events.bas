' options: --duration 2
' event: 10 type Zéo!
' event: 20 key 8
' event: 30 key 37
' event: 40 key 37
' event: 50 key 46
' event: 60 key 35
' event: 70 type ë
' event: 80 key 13
' event: 80 type 42
' event: 80 key 13
' input: from the terminal
dim a$, n
input a$ : input n
print a$; " "; n : ' expect: Zoë 42
input a$ : print a$ : ' expect: from the terminal
