frame_rate 1000
frame_rate 1000.5 : ' expect error: between 0 and 1000
