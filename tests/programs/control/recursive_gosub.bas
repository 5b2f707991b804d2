label down
dim n
n = 3 : gosub down : print : ' expect: 321...
end
down:
if n = 0 then return
print n; : n = n - 1 : gosub down : print ".";
return
