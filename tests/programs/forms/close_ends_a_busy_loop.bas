' options: --duration 5
' event: 100 close
label again
print "started" : ' expect: started
on_close 0,never : off_close 0
timer 1 : on_timer 1,never
again:
goto again
sub never()
  print "still running"
end_sub
