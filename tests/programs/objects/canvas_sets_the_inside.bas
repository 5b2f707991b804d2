canvas 200,100
print width_client(0); " "; height_client(0); " "; width(0); " "; height(0) : ' expect: 200 100 216 139
2d_point 199,99 : ' expect pixel 199,99: 0,0,0
