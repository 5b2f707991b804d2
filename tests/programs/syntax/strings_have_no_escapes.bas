dim f$ : f$ = "sky.bmp"
print "pics\" + f$ : ' expect: pics\sky.bmp
print len("é€中") : ' expect: 3
