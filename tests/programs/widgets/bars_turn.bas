scroll_bar 1 : vertical 1 : vertical 1 : print width(1);"x";height(1) : ' expect: 17x121
horizontal 1 : print width(1);"x";height(1) : ' expect: 121x17
track_bar 2 : left 2,300 : vertical 2 : print width(2);"x";height(2) : ' expect: 45x150
progress_bar 3 : top 3,100 : width 3,20 : height 3,104 : vertical 3 : position 3,25
progress_bar 4 : top 4,50 : width 4,104 : position 4,25
' expect pixel 10,177: 0,120,215
' expect pixel 10,176: 240,240,240
' expect pixel 26,58: 0,120,215
' expect pixel 27,58: 240,240,240
