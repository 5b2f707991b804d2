' options: --duration 1
' event: 100 close
' event: 200 key 13
dim a$(5)
on_close 0,leaving
input a$(3) : ' expect error: a$
end
sub leaving()
  free a$
  close_inactive
end_sub
