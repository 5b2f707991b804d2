' options: --duration 10
scroll_bar 1 : on_change 1,report
' An arrow, the track, the thumb to the end, then Left.
' event: 100 click 112 8
' event: 1000 click 80 8
' event: 2000 down 33 8
' event: 2010 move 300 8
' event: 2020 up 300 8
' event: 3000 key 37
' expect: 1
' expect: 11
' expect: 100
' expect: 99
' An arrow that is held repeats after 400 ms, then every 50.
' event: 4000 down 8 8
' event: 4475 up 8 8
' expect: 98
' expect: 97
' expect: 96
end
sub report()
  print position(1)
end_sub
