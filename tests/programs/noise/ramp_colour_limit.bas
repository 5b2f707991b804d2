dim i
for i = 1 to 1024 : ramp_band i/1024,0,0,0 : next i
ramp_color 0.5,9,9,9
print "replaced" : ' expect: replaced
ramp_color 0,9,9,9 : ' expect error: already has 1024 colours
