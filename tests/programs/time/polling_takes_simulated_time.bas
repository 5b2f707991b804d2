' options: --duration 1
' A thousand looks at the keyboard or the mouse take 2 ms, and the loop round them a fraction of one.
dim i, start, n, key$
start = number_ticks
for i = 1 to 1000 : n = scancode : next i
print number_ticks - start : ' expect: 2
start = number_ticks
for i = 1 to 1000 : key$ = inkey$ : next i
print number_ticks - start : ' expect: 2
start = number_ticks
for i = 1 to 1000 : n = clicked(0) : next i
print number_ticks - start : ' expect: 2
start = number_ticks
for i = 1 to 1000 : n = mouse_left_down(0) : next i
print number_ticks - start : ' expect: 2
