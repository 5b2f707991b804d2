' options: --duration 10
container_option 1
option 2 : parent 2,1 : left 2,10 : top 2,20 : on_click 2,report
option 3 : parent 3,1 : left 3,10 : top 3,40 : on_click 3,report : inactive 3
option 4 : parent 4,1 : left 4,10 : top 4,60 : on_click 4,report
option 5 : top 5,120 : mark_on 5
print checked_option(1) : ' expect: -1
' A click, then Down twice: the arrows skip what is disabled, and come round. Tab then leaves the group.
' event: 100 click 15 28
' event: 200 key 40
' event: 300 key 40
' event: 400 key 9
' event: 450 key 32
' expect: 2
' expect: 4
' expect: 2
pause 600
print checked(5) : ' expect: 1
' A ticked option that joins a group takes the mark.
parent 5,1 : print checked_option(1) : ' expect: 5
mark_off 5 : print checked_option(1) : ' expect: -1
end
sub report()
  print checked_option(1)
end_sub
