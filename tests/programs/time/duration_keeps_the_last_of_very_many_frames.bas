' options: --duration 0.05
' expect pixel 0,0: 0,255,0
canvas 8,8
repeat
  if number_ticks < 49 then 2d_pen_color 255,0,0 : else : 2d_pen_color 0,255,0
  2d_point 0,0 : display
  2d_pen_color 0,0,255 : 2d_point 0,0
until 0=1
