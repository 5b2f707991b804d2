form 1 : form 2 : hide 1
print number_show; number_activate : ' expect: 22
on_show 1,shown : on_activate 1,activated
show 1
pause 1
' expect: shown 1
' expect: activated 1
off_show 1 : off_activate 1 : hide 1 : to_foreground 2
print number_activate : ' expect: 2
show 1
pause 1
print number_show; number_activate : ' expect: 11
end
sub shown()
  print "shown "; number_show
end_sub
sub activated()
  print "activated "; number_activate
end_sub
