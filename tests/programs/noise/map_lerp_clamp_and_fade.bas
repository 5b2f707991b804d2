print map(0.75,0,1,-100,100);" ";map(3,2,0,0,10) : ' expect: 50 -5
print lerp(10,20,0.25);" ";lerp(10,20,2) : ' expect: 12.5 30
print clamp(-1,0,9);" ";clamp(4.5,0,9);" ";clamp(12,0,9);" ";clamp(1,3,3) : ' expect: 0 4.5 9 3
print fade(0);" ";fade(0.25);" ";fade(0.5);" ";fade(1) : ' expect: 0 0.103515625 0.5 1
