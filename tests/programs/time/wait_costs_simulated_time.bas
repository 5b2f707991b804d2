' options: --duration 100
wait 30000 : print number_ticks : ' expect: 30000
pause 2.9 : print number_ticks : ' expect: 30002
wait 0 : print number_ticks : ' expect: 30003
