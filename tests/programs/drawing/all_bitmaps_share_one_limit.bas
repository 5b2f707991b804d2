' A form that is never drawn on counts in full without using the memory, so this reaches the limit at no cost.
dim n, try
label refused, again
create_hide
picture 6 : width 6,10 : height 6,10 : 2d_target_is 6 : file_save 6,"small.bmp"
image 7 : 2d_image_copy 7,0,0,10,10
scene2d 8 : width 8,10 : height 8,10
sprite 1 : sprite_image_load 1,7
button_picture 9 : file_load 9,"small.bmp"
image 10 : sprite 2 : button_picture 11

' Those make 500 pixels, form 0 has 9500, and five forms take the rest of 500 million.
canvas 95,100
for n = 1 to 5
  form n : border_hide n : height n,9999 : width n,10000
next n
for n = 1 to 4 : height n,10000 : next n
print "full" : ' expect: full

on_error_goto refused
again:
try = try + 1
select try
  case 1 : width 6,11
  case 2 : 2d_image_copy 10,0,0,1,1
  case 3 : file_load 10,"small.bmp"
  case 4 : height 8,11
  case 5 : sprite_image_load 2,7
  case 6 : sprite_text 2,"a"
  case 7 : file_load 11,"small.bmp"
  case 8 : height 5,10000
  case 9 : border_hide 0
  case 10 : picture 12
  case 11 : form 12
end_select
off_error_goto
print "."
print try;" ";width(6);" ";bitmap_width(10);" ";object_exists(12)
' expect: 306 306 306 306 306 306 306 306 306 306 306 .
' expect: 12 10 0 0

' A bitmap may replace one of its size, and what is deleted or shrunk makes room.
file_load 7,"small.bmp"
sprite_delete 1 : sprite_image_load 2,7
delete 9 : file_load 11,"small.bmp"
delete 7 : width 6,20
width 6,10 : file_load 10,"small.bmp"
print bitmap_width(10) : ' expect: 10
width 6,11 : ' expect error: with 11 by 10 pixels here, the pictures, images, forms and sprites would take more than 2000000000 bytes
end

refused:
print error_number;" ";
goto again
