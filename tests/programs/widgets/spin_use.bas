' options: --duration 10
spin 1 : max 1,50 : edit 2 : top 2,40
' event: 100 click 110 5
' event: 200 key 38
' event: 300 key 38
' event: 400 click 110 16
pause 500 : print position(1) : ' expect: 2
' Letters are refused, and a number that is too large is mended when the focus leaves.
' event: 600 type 9x9
' event: 800 key 9
pause 200 : print text$(1);" ";position(1) : ' expect: 99 50
pause 200 : print text$(1) : ' expect: 50
