' options: --duration 1
picture 1 : color 1,255,0,0 : file_save 1,"red.png"
open_dialog_pic 2
' event: 100 click 100 123
' event: 5000 key 27
print file_name$(2)
' expect pixel 530,210: 255,0,0
