print clamp(1,255,0) : ' expect error: low is 255 and high is 0
