ramp_range 3,3 : ' expect error: low and high must differ
