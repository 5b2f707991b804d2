' options: --duration 10
check 1 : caption 1,"&Sound" : on_click 1,report
' A click on the caption, Space, then Alt+S.
' event: 100 click 40 8
' event: 200 key 32
' event: 300 key 18 100
' event: 320 key 83
' expect: 1
' expect: 0
' expect: 1
pause 500
' Code raises the event only for a real change.
mark_on 1 : pause 10
mark_off 1 : pause 10 : ' expect: 0
off_click 1 : mark_on 1
' expect pixel 5,9: 0,0,0
' expect pixel 3,5: 255,255,255
end
sub report()
  print checked(1)
end_sub
