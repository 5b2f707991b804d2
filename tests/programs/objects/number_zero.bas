form 0 : ' expect error: between 1 and 9999, but it is 0
