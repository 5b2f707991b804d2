' A tree in blossom, drawn by a sub that calls itself.
' A branch is a line with two smaller branches at its end. Chance makes every tree different.

dim y
canvas 640, 520
caption 0, "Recursive tree"
degrees

for y = 0 to 519
  2d_pen_color 150+y/5, 195+y/12, 240-y/20
  2d_line 0, y, 640, y
next y
2d_pen_color 96, 160, 84 : 2d_fill_color 96, 160, 84
2d_ellipse -200, 470, 840, 700

branch(320, 485, 0, 105, 10)
end

' The angle is measured from the vertical, and depth counts the forks still to come.
sub branch(x, y, angle, length, depth)
  dim_local tip_x, tip_y, pink
  tip_x = x+length*sin(angle) : tip_y = y-length*cos(angle)
  2d_pen_width 1+depth*depth/6
  2d_pen_color 110-4*depth, 76-3*depth, 56-2*depth
  2d_line x, y, tip_x, tip_y

  if depth > 0
    branch(tip_x, tip_y, angle-12-rnd(20), length*(0.7+rnd(0.14)), depth-1)
    branch(tip_x, tip_y, angle+12+rnd(20), length*(0.7+rnd(0.14)), depth-1)
  else
    pink = rnd(90)
    2d_pen_color 240, 110+pink, 150+pink : 2d_fill_color 255, 140+pink, 165+pink
    2d_circle tip_x, tip_y, 3+rnd(3)
  end_if
end_sub
