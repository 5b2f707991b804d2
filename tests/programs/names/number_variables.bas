print number_variables; : dim a, b$(3) : print number_variables; : free a : print number_variables
' expect: 021
