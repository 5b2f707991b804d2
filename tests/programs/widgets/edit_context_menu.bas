' options: --duration 10
edit 1 : text 1,"copied" : select_text 1,1,4
edit 2 : top 2,200
' event: 100 right_click 20 10
' event: 200 type c
' event: 300 right_click 20 210
' event: 400 type p
pause 500 : print text$(1);"/";text$(2) : ' expect: copied/copi
