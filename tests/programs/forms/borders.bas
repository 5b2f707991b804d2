border_hide 0
print width(0); " "; width_client(0); " "; height_client(0) : ' expect: 640 640 480
border_small 0
print width_client(0) : ' expect: 624
border_hide 0 : border_normal 0
print height_client(0) : ' expect: 441
