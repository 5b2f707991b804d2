dim a$, n
edit 1 : text 1,"12"
input_source_is 1 : input n
print number_input_source; " "; n : ' expect: 1 12
delete 1
print number_input_source : ' expect: 0
input_source_is 0
' input: typed
input a$ : print a$ : ' expect: typed
