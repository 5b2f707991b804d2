' options: --duration 0.1
on_click 0,again
print "started" : ' expect: started
trigger_click 0
end
sub again()
  trigger_click 0
end_sub
