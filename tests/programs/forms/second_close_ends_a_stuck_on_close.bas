' options: --duration 5
' event: 100 close
' event: 200 close
label stuck
on_close 0,stuck
end
stuck:
  wait 70
  print "once" : ' expect: once
  goto stuck
