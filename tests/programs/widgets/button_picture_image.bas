' The image is 20 by 10 and red. Each button is 100 by 60, and shows it on another side of its caption.
dim n
for n = 1 to 4
  button_picture n : top n,60*(n-1) : width n,100 : height n,60 : caption n,"Caption"
  button_picture_target_is_picture
  width n,20 : height n,10 : color n,255,0,0
  button_picture_target_is_object
next n
picture_right 1 : picture_left 1 : picture_right 2 : picture_top 3 : picture_bottom 4
print width(1) : ' expect: 100
' expect pixel 28,30: 255,0,0
' expect pixel 72,90: 255,0,0
' expect pixel 50,140: 255,0,0
' expect pixel 50,220: 255,0,0
' expect pixel 50,192: 240,240,240
