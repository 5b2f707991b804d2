' options: --duration 1
' event: 10 click 5 5
' event: 20 click 50 50
' event: 30 key 65
on_click 0,clicks : on_key_down 0,pressed
end
sub clicks()
  print "in" : pause 100 : print "out"
end_sub
sub pressed()
  print "key"
end_sub
' expect: in
' expect: key
' expect: out
' expect: in
' expect: out
