' options: --duration 5
' event: 100 close
' event: 900 type never
dim a$
on_close 0,leaving
input a$
print "answered"
end
sub leaving()
  print "leaving" : ' expect: leaving
end_sub
