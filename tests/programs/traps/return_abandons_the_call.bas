label rescue, attempt
on_error_goto rescue
gosub attempt : print "back" : ' expect: back
end
attempt:
fails()
rescue:
return
sub fails()
  print 1 / 0
end_sub
