dim n
separator_is_comma
read n : print n; " "; val("2,5") * 2; " "; str$(0.5); " "; numeric("2.5") : ' expect: 1,5 5 0,5 0
separator_is_point
print n : ' expect: 1.5
data 1.5
