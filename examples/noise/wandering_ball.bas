' One ball moved by noise, beside one moved by rnd, each with its trace. Escape quits.
dim trace(1,99), frame, t
canvas 800,320 : caption 0,"Wandering ball" : color 0,18,22,34
font_size 0,14 : font_color 0,220,225,235
frame_rate 30

repeat
  ' noise gives close values for close times. rnd has no memory.
  trace(0,mod(frame,100)) = map(noise(t),0,1,-100,100)
  trace(1,mod(frame,100)) = map(rnd(1),0,1,-100,100)
  cls
  show_ball(0,"noise(t)",90,210,255)
  show_ball(1,"rnd(1)",255,150,80)
  display
  t = t + 0.1
  frame = frame + 1
until scancode = 27
terminate

sub show_ball(ball, name$, red, green, blue)
  dim_local x, age, glow
  x = 400*ball + 345
  2d_fill_off : print_locate x-315,20 : print name$

  ' The last 100 places, from the newest to the oldest, fading into the background.
  2d_pen_width 2
  2d_poly_from x,place(ball,0)
  for age = 0 to min(frame,99)
    glow = 1 - age/110
    2d_pen_color lerp(18,red,glow),lerp(22,green,glow),lerp(34,blue,glow)
    2d_poly_to x-3.2*age,place(ball,age)
  next age

  2d_pen_color 255,255,255 : 2d_fill_on : 2d_fill_color red,green,blue
  2d_circle x,place(ball,0),14
end_sub

' Where a ball was, that many frames ago.
fnc place(ball, age)
  result 180 + trace(ball,mod(frame-age,100))
end_fnc
