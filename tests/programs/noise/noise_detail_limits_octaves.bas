noise_detail 33,0.5 : ' expect error: octaves must be between 1 and 32
