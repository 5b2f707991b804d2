dim i
on_click 0,flood
trigger_click 0
end
sub flood()
  for i = 1 to 10000 : trigger_click 0 : next i
  print number_events : ' expect: 10000
  trigger_click 0 : ' expect error: 10000 events are already waiting
end_sub
