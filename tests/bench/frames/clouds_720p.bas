' Four-octave clouds at 1280x720.
dim sky(1279,719), t
canvas 1280,720
ramp_range -0.5,0.5
frame_rate 60
repeat
  perlin_fill sky,t*0.25,0,0.005,4,t*0.1
  2d_paint sky
  display
  t = t + 1/60
until scancode = 27
terminate
