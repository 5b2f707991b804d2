print number_objects : ' expect: 1
form 1 : picture 2 : timer 9999
print object_type(0); " "; object_type(1); " "; object_type(2); " "; object_type(9999) : ' expect: 7 7 9 28
print object_type(3); " "; object_type(-5); " "; object_type(1e12) : ' expect: -1 -1 -1
print object_exists(2.9); object_exists(3); object_exists(-1); object_exists(10000) : ' expect: 1000
print number_objects : ' expect: 4
