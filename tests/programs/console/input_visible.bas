' input: WWWW
' input: WWWW
dim a$
input_visible_off : input a$
input_visible_on : input a$
2d_fill_color 0,0,0
print ink(0); ink(13) : ' expect: 01
end
fnc ink(row)
  dim_local x
  for x = 0 to 30
    if color_pixel_red(0,x,row + 6) < 200 then result 1
  next x
end_fnc
