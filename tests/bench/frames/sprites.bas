' 500 round sprites of 32 by 32 pixels bounce in a scene of 800 by 600, for 600 frames.
dim count%, frames%, frame%, i%
count% = 500 : frames% = 600
dim x(count%), y(count%), speed_x(count%), speed_y(count%)

canvas 800, 600
scene2d 1 : full_space 1 : color 1, 20, 30, 60
picture 2 : hide 2 : 2d_target_is 2
image 3
for i% = 1 to count%
  color 2, 0, 0, 0
  2d_pen_color 255, 255, 255 : 2d_fill_color 55+mod(i%*37, 200), 55+mod(i%*59, 200), 55+mod(i%*83, 200)
  2d_circle 16, 16, 16
  2d_image_copy 3, 0, 0, 32, 32
  sprite i% : sprite_image_load i%, 3
  x(i%) = mod(i%*131, 768) : y(i%) = mod(i%*197, 568)
  speed_x(i%) = 3*cos(i%) : speed_y(i%) = 3*sin(i%)
next i%

2d_target_is 0
for frame% = 1 to frames%
  for i% = 1 to count%
    x(i%) = x(i%)+speed_x(i%) : y(i%) = y(i%)+speed_y(i%)
    if x(i%) < 0 or x(i%) > 768 then speed_x(i%) = -speed_x(i%)
    if y(i%) < 0 or y(i%) > 568 then speed_y(i%) = -speed_y(i%)
    sprite_position i%, x(i%), y(i%)
  next i%
  ' A window skips the frames that come too fast, and a headless run composes none. This composes each one.
  2d_image_copy 3, 0, 0, 800, 600
  display
next frame%
print frames%
terminate
