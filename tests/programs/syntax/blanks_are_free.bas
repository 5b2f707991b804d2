dim a , s$ : s$="abc":a=1
if a > = 1then print len (s$) : ' expect: 3
if a < > 2 and a = < 1 then print"tight" : ' expect: tight
for a=1to3step2:print a;:next a:print : ' expect: 13
	print	- 2 : ' expect: -2
