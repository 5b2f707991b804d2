form 1 : picture 2 : parent 2,1
2d_target_is 2 : 2d_point 1,1
delete 1
print number_2d_target : ' expect: 0
2d_point 300,300 : ' expect pixel 300,300: 0,0,0
