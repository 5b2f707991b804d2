dim a(1), i : i = 5
if i <= 1 and a(i) = 0 then print "no"
if i > 1 or ghost = 0 then print "yes" : ' expect warning: ghost
' expect: yes
