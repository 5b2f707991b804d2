' options: --duration 5
' event: 100 close
label leaving, tick
timer 1 : on_timer 1,tick
on_close 0,leaving
end
leaving:
  print "leaving" : ' expect: leaving
  end
tick:
  print "still running"
return
