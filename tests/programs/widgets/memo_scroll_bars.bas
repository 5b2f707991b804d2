memo 1 : bar_vertical 1
memo 2 : top 2,100 : bar_horizontal 2
memo 3 : top 3,200 : bar_both 3
memo 4 : top 4,300 : bar_both 4 : bar_none 4
' expect pixel 175,35: 248,248,248
' expect pixel 80,80: 255,255,255
' expect pixel 175,135: 255,255,255
' expect pixel 80,180: 248,248,248
' expect pixel 175,235: 248,248,248
' expect pixel 80,280: 248,248,248
' expect pixel 175,335: 255,255,255
' expect pixel 80,380: 255,255,255
