' options: --duration 10
container_tab 1
tab 2 : parent 2,1 : caption 2,"&A" : on_show 2,shown
tab 3 : parent 3,1 : caption 3,"&B" : on_show 3,shown
panel 4 : parent 4,2 : color 4,255,0,0
panel 5 : parent 5,3 : color 5,0,0,255
print checked(2);checked(3) : ' expect: 10
' A click, Left, Ctrl+Tab, Alt+A.
' event: 100 click 60 10
' event: 200 key 37
' event: 300 key 17 80
' event: 310 key 9
' event: 400 key 18 80
' event: 410 key 65
' expect: 3
' expect: 2
' expect: 3
' expect: 2
pause 600
mark_on 3 : pause 10 : ' expect: 3
print checked(2);checked(3) : ' expect: 01
' expect pixel 50,60: 0,0,255
end
sub shown()
  print number_show
end_sub
