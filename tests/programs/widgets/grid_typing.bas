' options: --duration 10
grid 1 : grid_write 1,3,3,"old" : set_focus 1
' Typing, Enter; Right, Down, typing, Escape; F2, End, typing, Down.
' event: 100 type abc
' event: 200 key 13
' event: 300 key 39
' event: 400 key 40
' event: 500 type new
' event: 700 key 27
' event: 900 key 113
' event: 1000 key 35
' event: 1100 type er
' event: 1200 key 40
' event: 1300 type z
pause 600 : print grid_read$(1,2,2);grid_read$(1,3,3) : ' expect: abcnew
pause 200 : print grid_read$(1,3,3) : ' expect: old
pause 600 : print grid_read$(1,3,3);grid_read$(1,4,3) : ' expect: olderz
