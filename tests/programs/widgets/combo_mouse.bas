' options: --duration 10
combo 1 : item_add 1,"oak" : item_add 1,"elm" : item_add 1,"yew" : on_change 1,report
button 2 : top 2,100 : on_click 2,report
' event: 100 click 135 10
' event: 200 click 30 41
' expect: 2 elm
' Dragged from the arrow to an item.
' event: 1000 down 135 10
' event: 1010 move 30 54
' event: 1020 up 30 54
' expect: 3 yew
' A click outside only closes the list.
' event: 2000 click 135 10
' event: 2100 click 30 110
' expect pixel 30,41: 240,240,240
end
sub report()
  print item_index(1);" ";text$(1)
end_sub
