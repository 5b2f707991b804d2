' options: --duration 2
' event: 10 key 65 1
' event: 20 key 66 1
' event: 30 click 5 5
' event: 300 key 67 1
wait 100
print scancode; " "; scancode : ' expect: 65 65
display
print scancode : ' expect: 66
wait 1
print scancode : ' expect: 1
wait 1
print scancode : ' expect: 0
' A tap that nobody looks at is forgotten.
wait 600
print scancode : ' expect: 0
