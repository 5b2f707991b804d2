' options: --duration 3
' event: 100 click 10 10
' event: 200 click 11 11
' event: 1000 click 10 10
' event: 1600 click 10 10
' event: 1700 click 10 10
on_click 0,once : on_double_click 0,twice
pause 500
' expect: click
' expect: double 0
print double_clicked(0); double_clicked(0) : ' expect: 10
off_double_click 0
pause 1500
' expect: click
' expect: click
' expect: click
end
sub once()
  print "click"
end_sub
sub twice()
  print "double "; number_double_click
end_sub
