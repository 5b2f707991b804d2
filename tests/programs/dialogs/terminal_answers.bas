' input: y
' input: Non
' input: what?
' input: oui
' input: 2
print message_confirmation_yes_no("a")
print message_error_yes_no("b")
print message_information_yes_no("c")
print message_warning_yes_no("d")
' expect: a
' expect: 1
' expect: b
' expect: 2
' expect: c
' expect: 1
' expect: d
' expect: 2
' input:
' input:
' input: anything
print message_confirmation_ok("e")+message_error_ok("f")+message_information_ok("g")
' expect: e
' expect: f
' expect: g
' expect: 3
print message_warning_ok("h")
' expect: h
' expect: 0
