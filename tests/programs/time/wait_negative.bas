wait -1 : ' expect error: between 0 and 30000
