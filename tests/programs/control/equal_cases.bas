select 1
  case 1 : print "no"
  case 1.0 : ' expect error: already on line 2
end_select
