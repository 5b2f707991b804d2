print "open";
message "Well done" : message 12 : message "a"+chr$(13)+"b"
' expect: open
' expect: Well done
' expect: 12
' expect: a
' expect: b
