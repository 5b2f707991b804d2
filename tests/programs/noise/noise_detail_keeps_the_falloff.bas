' At the origin every octave has the same value.
dim one
noise_detail 1,0.25 : one = noise(0)
noise_detail 2
print noise(0)/one : ' expect: 1.25
noise_detail 32,0
print noise(0)/one : ' expect: 1
noise_detail 4,-0.5 : ' expect error: falloff must be at least 0
