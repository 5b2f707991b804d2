dim a
a = 9
if a > 0 and 0 < a < 5 then print "runs" : ' expect warning: tests the result of the first
' expect: runs
' expect stderr: join two comparisons with `and`
if (0 < a) = (a < 10) then print "meant" : ' expect: meant
