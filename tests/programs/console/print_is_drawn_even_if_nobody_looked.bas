' The same lines, kept undrawn on form 0 and drawn at once on form 1, give the same pixels.
dim x, y, differences, ink
print "Hello"; : print " world" : print : print "é" + chr$(13) + chr$(10) + "two";
form 1 : color 1,240,240,240 : print_target_is 1
print "Hello"; : print " world" : print : print "é" + chr$(13) + chr$(10) + "two"
for x = 0 to 70 : for y = 0 to 60
  if color_pixel_red(0,x,y) <> color_pixel_red(1,x,y) then differences = differences + 1
  if color_pixel_red(0,x,y) < 128 then ink = 1
next y : next x
print differences; ink
' expect: Hello world
' expect: 
' expect: é
' expect: twoHello world
' expect: 
' expect: é
' expect: two
' expect: 01
