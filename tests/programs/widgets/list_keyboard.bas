' options: --duration 10
dim i
list 1 : on_click 1,report : set_focus 1
for i = 1 to 30 : item_add 1,"item" : next i
item_add 1,"Éric" : item_add 1,"elm"
' Down, Page Down, Up, End, Down (which has nowhere to go), Home, then a letter twice.
' event: 100 key 40
' event: 200 key 34
' event: 300 key 38
' event: 400 key 35
' event: 500 key 40
' event: 600 key 36
' event: 700 type e
' event: 800 type e
' expect: 1
' expect: 7
' expect: 6
' expect: 32
' expect: 1
' expect: 31
' expect: 32
end
sub report()
  print item_index(1)
end_sub
