edit 1 : on_change 1,changed
print number_change : ' expect: -1
text 1,"a"
pause 1
off_change 1 : text 1,"b"
end
sub changed()
  print number_change; text$(1) : ' expect: 1a
end_sub
