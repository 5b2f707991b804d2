label show_it
dim n : n = 1
gosub show_it : use(2) : gosub show_it : print : ' expect: 121
end
show_it:
print n; : return
sub use(n)
  gosub show_it
end_sub
