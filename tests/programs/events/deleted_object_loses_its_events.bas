picture 1 : on_click 1,never : on_click 0,first
trigger_click 0
end
sub first()
  trigger_click 1 : delete 1 : picture 1 : on_click 1,never
  print number_events : ' expect: 0
end_sub
sub never()
  print "never"
end_sub
