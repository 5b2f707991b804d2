label rescue
print error_line; "["; error_type$; "]" : ' expect: 0[]
on_error_goto rescue
print 1 / 0
rescue:
print error_line; " "; error_number; " "; error_type$ : ' expect: 4 4 division by zero
error_french : print error_type$ : ' expect: division par zéro
error_english : print error_type$ : ' expect: division by zero
off_error_goto
print sqr(-1) : ' expect error: x must be at least 0
