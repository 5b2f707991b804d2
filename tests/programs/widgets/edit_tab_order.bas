' options: --duration 10
edit 1 : edit 2 : top 2,30 : inactive 2
edit 3 : top 3,60 : text 3,"replaced"
' Tab skips what is disabled and selects what it enters. Shift+Tab goes back.
' event: 100 key 9
' event: 200 type a
' event: 300 key 9
' event: 400 type b
' event: 500 key 16 80
' event: 510 key 9
' event: 600 type c
pause 700 : print text$(1);"/";text$(2);"/";text$(3) : ' expect: c//b
