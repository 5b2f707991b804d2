' Each style changes the ink of a word, and its twin brings the plain ink back.
dim plain, report$
picture 1 : 2d_target_is 1 : print_target_is 1 : font_size 1,20
plain = ink()
font_bold 1 : compare() : font_bold_off 1 : compare()
font_italic 1 : compare() : font_italic_off 1 : compare()
font_underline 1 : compare() : font_underline_off 1 : compare()
font_strike 1 : compare() : font_strike_off 1 : compare()
print : ' expect: HHHHHHHHH
print report$ : ' expect: 10101010
end

sub compare()
  report$ = report$ + str$(abs(sgn(ink() - plain)))
end_sub

fnc ink()
  dim_local x, y, sum
  cls : print "H";
  for x = 0 to 40 : for y = 0 to 40
    sum = sum + (255 - color_pixel_red(1,x,y)) * (x + 1)
  next y : next x
  result sum
end_fnc
