' options: --duration 1
' event: 5000 key 13
print message_error_ok("Oh no") : ' expect: Oh no
' expect pixel 228,210: 215,40,30
