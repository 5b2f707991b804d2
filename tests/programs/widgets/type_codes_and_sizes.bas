alpha 1 : describe(1) : ' expect: 6 65x17
button 2 : describe(2) : ' expect: 2 75x25
button_picture 3 : describe(3) : ' expect: 25 75x25
edit 4 : describe(4) : ' expect: 3 121x21
memo 5 : describe(5) : ' expect: 4 185x89
memo_rich 6 : describe(6) : ' expect: 24 185x89
list 7 : describe(7) : ' expect: 8 121x97
combo 8 : describe(8) : ' expect: 5 145x21
check 9 : describe(9) : ' expect: 10 97x17
option 10 : describe(10) : ' expect: 11 113x17
spin 11 : describe(11) : ' expect: 21 121x22
grid 12 : describe(12) : ' expect: 22 320x120
container 13 : describe(13) : ' expect: 23 185x105
container_option 14 : describe(14) : ' expect: 32 185x105
panel 15 : describe(15) : ' expect: 29 185x105
container_tab 16 : describe(16) : ' expect: 42 289x193
scroll_bar 17 : describe(17) : ' expect: 19 121x17
track_bar 18 : describe(18) : ' expect: 16 150x45
progress_bar 19 : describe(19) : ' expect: 20 150x17
shape 20 : describe(20) : ' expect: 35 65x65
led1 21 : describe(21) : ' expect: 38 22x22
digit1 22 : describe(22) : ' expect: 39 50x80
switch1 23 : describe(23) : ' expect: 40 75x25
chart 24 : describe(24) : ' expect: 47 551x420
synedit 25 : describe(25) : ' expect: 46 418x211
dlist 26 : print object_type(26) : ' expect: 26
tab 27 : print object_type(27) : ' expect: 43
main_menu 28 : print object_type(28) : ' expect: 12
main_menu_pop 29 : print object_type(29) : ' expect: 31
sub_menu 30 : print object_type(30) : ' expect: 13
open_dialog 31 : print object_type(31) : ' expect: 17
save_dialog 32 : print object_type(32) : ' expect: 18
open_dialog_pic 33 : print object_type(33) : ' expect: 33
save_dialog_pic 34 : print object_type(34) : ' expect: 34
print number_objects : ' expect: 35
delete_all : print number_objects : ' expect: 1
end
sub describe(n)
  print object_type(n);" ";width(n);"x";height(n)
end_sub
