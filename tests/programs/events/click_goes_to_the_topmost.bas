' options: --duration 1
' event: 10 click 60 10
' event: 20 click 10 10
' event: 30 click 300 10
' event: 40 click 410 10
picture 1 : picture 2 : left 2,50 : picture 3 : left 3,400 : hide 3
on_click 0,report : on_click 1,report : on_click 2,report : on_click 3,report
print number_click : ' expect: -1
end
sub report()
  print number_click
end_sub
' expect: 2
' expect: 1
' expect: 0
' expect: 0
