label canvas
dim noise(3), fade
noise(1) = 5 : fade = 2
goto canvas
print "skipped"
canvas: print noise(1); fade; map(1); lerp(3) : ' expect: 5224
frame_rate(1) : ' expect: mine
end
fnc map(perlin)
  result 2 * perlin
end_fnc
fnc lerp(clamp)
  result clamp + 1
end_fnc
sub frame_rate(fbm)
  print "mine"
end_sub
