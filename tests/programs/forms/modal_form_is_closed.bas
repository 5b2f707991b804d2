' options: --duration 2
' event: 100 close
form 1 : on_close 1,leaving
show_modal 1
print show(1); show(0)
' expect: leaving
' expect: 01
end
sub leaving()
  print "leaving"
  close_inactive
end_sub
