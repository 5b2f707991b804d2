picture 1 : left 1,50 : full_space 1
print left(1); " "; width(1); " "; height(1) : ' expect: 0 624 441
full_space 0
print width(0) - screen_x; " "; height(0) - screen_y; " "; width(1) : ' expect: 0 0 624
