' options: --duration 10
button 1 : caption 1,"&Go" : on_click 1,pressed
button 2 : top 2,40 : caption 2,"Rock && &Roll" : on_click 2,pressed
' Tab, Space, Tab, Enter, Alt+G, Alt+R.
' event: 100 key 9
' event: 200 key 32
' event: 300 key 9
' event: 400 key 13
' event: 500 key 18 300
' event: 550 key 71
' event: 650 key 82
' expect: 1
' expect: 2
' expect: 1
' expect: 2
end
sub pressed()
  print number_click
end_sub
