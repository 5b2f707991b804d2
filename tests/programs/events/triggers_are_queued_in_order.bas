picture 1
on_click 0,first : on_click 1,clicks : on_key_down 0,pressed : on_key_up 0,released
trigger_click 0
end
sub first()
  trigger_key_down 0,65,4 : trigger_click 1 : trigger_key_up 0,66,3 : trigger_key_down 0,67,0
  wait 5
  print number_events; " "; number_click : ' expect: 4 0
end_sub
sub clicks()
  print "click "; number_click; clicked(1)
end_sub
sub pressed()
  print "down "; key_down_code; " "; key_down_special
end_sub
sub released()
  print "up "; key_up_code; " "; key_up_special
end_sub
' expect: down 65 4
' expect: click 11
' expect: up 66 3
' expect: down 67 0
