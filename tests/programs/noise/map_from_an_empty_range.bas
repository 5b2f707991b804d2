print map(1,2,2,0,10) : ' expect error: a and b must differ, but both are 2
