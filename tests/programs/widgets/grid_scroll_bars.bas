grid 1 : grid_row 1,50
grid 2 : top 2,150 : grid_row 2,50 : bar_none 2
' expect pixel 310,70: 248,248,248
' expect pixel 310,220: 255,255,255
