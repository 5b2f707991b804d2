form 1
parent 1,0 : ' expect error: cannot go inside
