' options: --duration 10
track_bar 1 : on_change 1,report
' The thumb to the middle, the track on its right, the wheel, then End.
' event: 100 down 13 10
' event: 110 move 75 10
' event: 120 up 75 10
' event: 1000 click 135 10
' event: 2000 wheel 50 10 2
' event: 3000 key 35
' expect: 5
' expect: 6
' expect: 4
' expect: 10
end
sub report()
  print position(1)
end_sub
