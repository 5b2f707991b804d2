scene2d 5
print width(5); " "; height(5); " "; object_type(5) : ' expect: 200 200 27
' expect pixel 199,199: 0,0,0
' expect pixel 200,199: 240,240,240
