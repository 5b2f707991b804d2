show_it() : ' expect: 3
dim pi : pi = 9
show_it() : ' expect: 9
sub show_it()
  print int(pi)
end_sub
