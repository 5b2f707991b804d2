scroll_bar 1 : track_bar 2 : progress_bar 3 : spin 4
position 1,500 : position 2,500 : position 3,-5 : position 4,-500
print position(1);" ";position(2);" ";position(3);" ";position(4) : ' expect: 100 10 0 -500
' The limits may cross for a moment.
min 2,200 : max 2,300 : print position(2) : ' expect: 200
max 1,-10 : min 1,-20 : position 1,-15.9 : print position(1) : ' expect: -15
min 4,1 : max 4,12 : print position(4);text$(4) : ' expect: 11
min 1,-1E12 : max 1,1E12 : position 1,1E12 : print position(1) : ' expect: 2147483647
