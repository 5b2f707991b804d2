dim n%, a%(1), i%
n% = 2.9 : a%(0) = -2.9 : print n%; " "; a%(0) : ' expect: 2 -2
n% = 1 : n% = n% / 2 : print n% : ' expect: 0
n% = 2147483647 : n% = n% + 1 : print n% : ' expect: -2147483648
a%(1) = 4294967298 : print a%(1) : ' expect: 2
n% = 100000 : print n% * n% : ' expect: 10000000000
print half%(7.9) : ' expect: 3
read n% : print n% : ' expect: 7
data 7.9
fnc half%(n%)
  result n% / 2
end_fnc
