print width(0); " "; height(0); " "; width_client(0); " "; height_client(0) : ' expect: 640 480 624 441
form 1
print width(1); " "; height(1); " "; left(1); " "; top(1) : ' expect: 320 240 0 0
picture 2 : left 2,-7.9 : top 2,2e9 : width 2,30.5 : height 2,0
print left(2); " "; top(2); " "; width_client(2); " "; height_client(2) : ' expect: -7 2000000000 30 0
width 1,5
print width(1); " "; width_client(1) : ' expect: 5 0
