' options: --duration 10
' Enter; Right then Space; the letter N; Escape; the close button.
' event: 100 key 13
' event: 200 key 39
' event: 300 key 32
' event: 400 key 78
' event: 500 key 27
' event: 600 close
' event: 700 key 13
print message_confirmation_yes_no("a")
print message_error_yes_no("b")
print message_warning_yes_no("c")
print message_information_yes_no("d")
print message_error_ok("e")
' expect: a
' expect: 1
' expect: b
' expect: 2
' expect: c
' expect: 2
' expect: d
' expect: 0
' expect: e
' expect: 0
