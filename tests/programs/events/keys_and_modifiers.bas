' options: --duration 2
' event: 10 key 65 5
' event: 100 key 16 300
' event: 110 key 37 5
' event: 200 key 17 100
' event: 210 key 38 5
' event: 500 key 18 300
' event: 510 key 39 5
' event: 600 key 17 100
' event: 610 key 40 5
' event: 1100 key 66
print number_key_down; number_key_up : ' expect: -1-1
on_key_down 0,pressed : on_key_up 0,released
pause 1000
off_key_down 0 : off_key_up 0
end
sub pressed()
  if key_down_code > 18 then print number_key_down; " down "; key_down_code; " "; key_down_special
end_sub
sub released()
  if key_up_code > 18 then print number_key_up; " up "; key_up_code; " "; key_up_special
end_sub
' expect: 0 down 65 0
' expect: 0 up 65 0
' expect: 0 down 37 1
' expect: 0 up 37 1
' expect: 0 down 38 5
' expect: 0 up 38 5
' expect: 0 down 39 2
' expect: 0 up 39 2
' expect: 0 down 40 6
' expect: 0 up 40 6
