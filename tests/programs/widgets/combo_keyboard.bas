' options: --duration 10
combo 1 : item_add 1,"oak" : item_add 1,"elm" : item_add 1,"yew" : on_change 1,report : set_focus 1
' Down; F4, Down, Escape; F4, End, Enter; then a letter over the text.
' event: 100 key 40
' event: 200 key 115
' event: 300 key 40
' event: 400 key 27
' event: 500 key 115
' event: 600 key 35
' event: 700 key 13
' event: 800 type x
' expect: 1 oak
' expect: 3 yew
' expect: 0 x
end
sub report()
  print item_index(1);" ";text$(1)
end_sub
