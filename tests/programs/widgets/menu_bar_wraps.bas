' options: --duration 1
dim before, n
before = height_client(0)
main_menu 1
for n = 2 to 5 : sub_menu n : parent n,1 : caption n,"Entry" : on_click n,chosen : next n
width 0,116 : print before-height_client(0) : ' expect: 39
' event: 100 click 10 30
pause 200 : ' expect: 4
hide 4 : hide 5 : print before-height_client(0) : ' expect: 20
end
sub chosen()
  print number_click
end_sub
