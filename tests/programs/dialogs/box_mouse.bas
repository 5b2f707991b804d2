' options: --duration 10
' event: 100 click 350 250
print message_confirmation_yes_no("Sure?")
' expect: Sure?
' expect: 2
