picture 1 : width 1,300 : height 1,200 : color 1,0,90,180
file_save 1,"blue.bmp" : delete 1
picture 2 : file_load 2,"blue.bmp"
print width(2) : ' expect: 105
width 2,300 : height 2,250
' expect pixel 299,199: 0,90,180
' expect pixel 299,200: 255,255,255
