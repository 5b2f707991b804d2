' Mountain skylines, each a sine wave roughened by one-dimensional noise. Escape quits.
dim ridge, x, y, glow, nearness, travelled, along
canvas 800,450 : caption 0,"Ridge line"
frame_rate 30

repeat
  ' The evening sky, and the sun.
  for y = 0 to 449
    glow = min(y/230,1)
    2d_pen_color lerp(92,255,glow),lerp(96,206,glow*glow),160 : 2d_line 0,y,800,y
  next y
  2d_pen_color 255,244,214 : 2d_fill_color 255,244,214 : 2d_circle 560,165,42

  ' Five ridges, from the back. Nearer ones are darker and lower, and pass faster.
  for ridge = 0 to 4
    nearness = ridge/4
    2d_pen_color lerp(214,26,nearness),lerp(150,24,sqr(nearness)),lerp(156,58,nearness)
    for x = 0 to 799
      along = (x + travelled*(1 + ridge*ridge/3))/(110 + 25*ridge)
      2d_line x,205 + 46*ridge - skyline(along + 37.3*ridge),x,450
    next x
  next ridge
  display
  travelled = travelled + 0.5
until scancode = 27
terminate

' The sine makes the hills and valleys. Each layer of noise adds smaller crags.
fnc skyline(x)
  result 24*sin(x) + 30*perlin(x*0.9) + 12*perlin(x*2.3) + 5*perlin(x*6.1) + 2*perlin(x*17)
end_fnc
