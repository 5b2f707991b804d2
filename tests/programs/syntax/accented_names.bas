dim Été : été = 2
print ÉTÉ : ' expect: 2
