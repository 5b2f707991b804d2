picture 10000 : ' expect error: between 1 and 9999, but it is 10000
