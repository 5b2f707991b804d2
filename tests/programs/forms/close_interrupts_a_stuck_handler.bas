' options: --duration 5
' event: 10 click 5 5
' event: 100 close
label stuck, leaving
on_click 0,stuck : on_close 0,leaving
end
stuck:
  wait 10
  goto stuck
leaving:
  print "left at "; int(number_ticks / 100) : ' expect: left at 11
return
