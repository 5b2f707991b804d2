' options: --duration 5
' event: 100 close
' event: 200 close
' event: 300 close
' event: 400 close
label asked, again
dim times
on_close 0,asked
again:
goto again
asked:
  times = times + 1
  print times
  if times < 3 then close_inactive
  if times = 2 then close_active
return
' expect: 1
' expect: 2
