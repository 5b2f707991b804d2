left 0,30
maximize 0
print left(0); " "; width(0) - screen_x : ' expect: 0 0
minimize 0 : normal 0
print left(0); " "; width(0) : ' expect: 30 640
