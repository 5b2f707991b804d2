label refused
dim turn
on_error_goto refused
refused:
if turn > 0 then print error_number; " ";
turn = turn + 1
select turn
  case 1 : print log(0)
  case 2 : print power(-8, 0.5)
  case 3 : print odd(1.5)
  case 4 : print rnd(0)
  case 5 : print hex("G")
  case 6 : print exp(1000)
end_select
print "done" : ' expect: 3 10 11 3 12 5 done
