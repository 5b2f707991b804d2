' options: --duration 10
switch1 1 : caption 1,"Day|Night"
print checked(1) : ' expect: 0
' event: 10 click 40 10
pause 50 : print checked(1);clicked(1) : ' expect: 11
' expect pixel 10,12: 0,255,0
