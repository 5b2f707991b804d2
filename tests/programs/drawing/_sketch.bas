' A white picture to draw on, and ways to print what it holds.
picture 1 : left 1,300 : 2d_target_is 1

' One line per row of its top left corner: # is black, . is white, and o is any other colour.
sub sketch(columns, rows)
  dim_local x, y, row$
  for y = 0 to rows-1
    row$ = ""
    for x = 0 to columns-1
      row$ = row$+mark$(pixel$(x, y))
    next x
    print row$
  next y
end_sub

fnc mark$(colour$)
  result "o"
  if colour$ = "0,0,0" then result "#"
  if colour$ = "255,255,255" then result "."
end_fnc

fnc pixel$(x, y)
  result str$(color_pixel_red(1,x,y))+","+str$(color_pixel_green(1,x,y))+","+str$(color_pixel_blue(1,x,y))
end_fnc
