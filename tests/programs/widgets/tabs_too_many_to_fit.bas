' options: --duration 10
dim n
container_tab 1 : width 1,150
for n = 2 to 9 : tab n : parent n,1 : next n
' The right arrow, three times, then the title at the end of the strip.
' event: 100 click 141 10
' event: 700 click 141 10
' event: 1300 click 141 10
' event: 1900 click 50 10
pause 1500 : print checked(5) : ' expect: 1
pause 500 : print checked(4) : ' expect: 1
