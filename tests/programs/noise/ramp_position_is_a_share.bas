ramp_color 50,0,0,0 : ' expect error: position must be between 0 and 1, but it is 50
