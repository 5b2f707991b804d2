dim n
for n = -1 to 1 step 0.5
  select n
    case -1 : print "a";
    case 0.5
      select 2 * n
        case 1 : print "b";
      end_select
    case 1 : print "c";
  end_select
next n
print : ' expect: abc
