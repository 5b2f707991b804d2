' options: --duration 10
edit 1
alpha 2 : caption 2,"&Town" : top 2,30
edit 3 : top 3,50
' event: 10 key 18 80
' event: 20 key 84
' event: 200 type Lyon
pause 300 : print text$(1);"/";text$(3) : ' expect: /Lyon
