' options: --duration 100
dim code, start
midi_on : midi_instrument 127 : midi_volume 1
for code = 0 to 11
  start = number_ticks : midi_play 21+code,code : print number_ticks-start;" ";
next code
print "ms" : ' expect: 4000 6000 2000 3000 1000 1500 500 750 250 375 125 188 ms
midi_play 108,10 : midi_off
