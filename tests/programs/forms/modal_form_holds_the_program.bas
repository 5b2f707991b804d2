' options: --duration 2
' event: 300 click 10 10
form 1 : picture 2 : parent 2,1 : on_click 2,dismiss
on_click 0,never
show_modal 1
print "after "; number_ticks
' expect: dismissed
' expect: after 300
end
sub dismiss()
  print "dismissed"
  delete 1
end_sub
sub never()
  print "form 0 was clicked"
end_sub
