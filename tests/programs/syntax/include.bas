#include "_tools.bas"
greet() : ' expect: from 2
print number_current_line : ' expect: 3
