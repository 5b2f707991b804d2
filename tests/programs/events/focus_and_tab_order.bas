' options: --duration 1
' event: 10 key 65 1
' event: 20 key 9 1
' event: 30 key 65 1
' event: 40 key 9 1
' event: 50 key 65 1
' event: 60 key 9 1
' event: 70 key 65 1
' event: 210 key 65 1
' event: 310 key 65 1
dim i
for i = 1 to 4 : edit i : top i,30 * i : on_key_down i,pressed : next i
on_key_down 0,pressed
hide 2 : inactive 3
pause 200
set_focus 4 : set_focus 3
pause 100
set_focus 0
pause 100
print : ' expect: 014140
end
sub pressed()
  if key_down_code = 65 then print number_key_down;
end_sub
