form 1 : picture 2 : color 2,255,0,0 : left 2,10
parent 2,1
' options: --object 1
' expect pixel 10,0: 255,0,0
' expect pixel 9,0: 240,240,240
