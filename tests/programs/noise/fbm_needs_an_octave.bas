print fbm(0.5,0.5,0.5) : ' expect error: octaves must be between 1 and 32, but it is 0
