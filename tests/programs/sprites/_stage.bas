' Scene 1 is blue. Image 3 has two rows: red and black, then black and green.
scene2d 1 : left 1,300 : color 1,0,0,255
picture 2 : hide 2 : color 2,0,0,0 : 2d_target_is 2
2d_pen_color 200,0,0 : 2d_point 0,0
2d_pen_color 0,200,0 : 2d_point 1,1
image 3 : 2d_image_copy 3,0,0,2,2

sub tile(n, x, y)
  sprite n : sprite_image_load n,3 : sprite_position n,x,y
end_sub

' Prints the top left corner of the scene: R is red, G is green, and a dot is the background.
sub look(columns, rows)
  dim_local x, y, row$, mark$
  snapshot 1,"scene.bmp" : file_load 2,"scene.bmp"
  for y = 0 to rows-1
    row$ = ""
    for x = 0 to columns-1
      mark$ = "?"
      if color_pixel_blue(2,x,y) = 255 then mark$ = "."
      if color_pixel_red(2,x,y) = 200 then mark$ = "R"
      if color_pixel_green(2,x,y) = 200 then mark$ = "G"
      row$ = row$+mark$
    next x
    print row$
  next y
end_sub
