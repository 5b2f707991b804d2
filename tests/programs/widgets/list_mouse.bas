' options: --duration 10
dim i
list 1 : on_click 1,clicked_item : on_double_click 1,opened_item
for i = 1 to 100 : item_add 1,"item "+str$(i) : next i
' event: 100 click 30 20
' expect: item 2
' The wheel moves three items, and two quick presses on an arrow are no double click.
' event: 1000 wheel 30 20 -1
' event: 1100 click 110 86
' event: 1150 click 110 86
' event: 2000 click 30 20
' event: 2100 click 30 20
' expect: item 7
' expect: opened item 7
' The thumb, dragged to the end.
' event: 3000 down 110 25
' event: 3010 move 110 200
' event: 3020 up 110 200
' event: 3100 click 30 85
' expect: item 100
' The track, above the thumb.
' event: 4000 click 110 30
' event: 4100 click 30 85
' expect: item 93
end
sub clicked_item()
  print item_index$(1)
end_sub
sub opened_item()
  print "opened ";item_index$(1)
end_sub
