' options: -- un été
print param_number : ' expect: 2
print param_value$(1)+"/"+param_value$(2) : ' expect: un/été
print "["+param_value$(0)+param_value$(3)+param_value$(-1e30)+"]" : ' expect: []
