canvas 0,100 : ' expect error: w must be at least 1
