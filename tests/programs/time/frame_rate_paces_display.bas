' options: --duration 5
dim i
display : print number_ticks : ' expect: 0
frame_rate 60
for i = 1 to 120 : display : next i
print number_ticks : ' expect: 2000
frame_rate 0
display : print number_ticks : ' expect: 2000
