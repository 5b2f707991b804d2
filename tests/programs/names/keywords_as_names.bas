dim pi, width, step, result, data(2), to, select
pi = 3 : width = 90 : step = 2 : result = 7 : data(1) = 4 : select = 5
picture 1 : width 1,width
for to = 1 to 3 step step : print to; : next to
print pi; width(1); result; data(1); select : ' expect: 13390745
