' A rose curve, and the lace that appears when its points are joined in long strides.
' The rose is radius = sin(n*angle). Try other values of n and stride: 2 and 39, 5 and 97, 7 and 19.

dim n, stride, i
n = 6 : stride = 71
canvas 600, 600
caption 0, "Rose curve"
color 0, 16, 14, 36
degrees

2d_poly_from 300, 300
for i = 1 to 360
  2d_pen_color 90+50*sin(i), 100+40*cos(i), 200
  line_to(i*stride)
next i

2d_pen_width 3
2d_pen_color 255, 120, 150
for i = 0 to 360 step 0.25
  line_to(i)
next i
end

' From polar coordinates to pixels.
sub line_to(angle)
  dim_local radius
  radius = 280*sin(n*angle)
  2d_poly_to 300+radius*cos(angle), 300+radius*sin(angle)
end_sub
