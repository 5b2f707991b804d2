' Each line shows a caption in a symbol font and the Unicode symbols in Arial, then compares the pixels.
alpha 1 : font_size 1,16
image 2 : picture 3 : hide 3 : picture 4 : hide 4

print same("Symbol","apW","απΩ") : ' expect: 1
print same("SYMBOL",chr$(167)+chr$(170)+chr$(229),"♣♠∑") : ' expect: 1
print same("Wingdings","Jln","☺●■") : ' expect: 1
print same("wingdings",chr$(140)+chr$(232)+chr$(252)+chr$(254),"❶➡✓☑") : ' expect: 1
print same("Wingdings 2","P","✓") : ' expect: 1
print same("Wingdings 3","tu","◀▶") : ' expect: 1
print same("Webdings","4<r","▸■✕") : ' expect: 1
print same("Symbol","1 é€π","1 é€π") : ' expect: 1
print same("Symbolic","apW","απΩ") : ' expect: 0
end

fnc same(font$, text$, symbols$)
  dim_local x, y
  photograph(font$,text$,3)
  photograph("Arial",symbols$,4)
  for y = 0 to 39 : for x = 0 to 104
    if color_pixel_red(3,x,y) <> color_pixel_red(4,x,y) then exit_fnc
  next x : next y
  result 1
end_fnc

sub photograph(font$, text$, n)
  font_name 1,font$ : caption 1,text$
  2d_target_is 0 : 2d_image_copy 2,0,0,105,40
  2d_target_is n : 2d_image_paste 2,0,0
end_sub
