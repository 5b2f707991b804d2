sub greet()
  print "from "; number_current_line
end_sub
