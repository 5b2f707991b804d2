' options: --duration 100
pause 30000 : print number_ticks : ' expect: 30000
pause 30001 : ' expect error: between 0 and 30000
