label odd_one, done
dim i
for i = 1 to 3
  if odd(i) = 1 then goto odd_one
  print "e";
next i
goto done
odd_one:
  print "o";
next i
done:
print : ' expect: oeo
