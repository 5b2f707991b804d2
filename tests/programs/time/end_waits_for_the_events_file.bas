' event: 15000 click 5 5
on_click 0,clicked_late
end
sub clicked_late()
  print "clicked" : ' expect: clicked
end_sub
