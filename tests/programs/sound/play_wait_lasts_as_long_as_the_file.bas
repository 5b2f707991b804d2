' options: --duration 10
dim byte%, i
' A MIDI file with one note of a beat, which is half a second, and 50 ms to die away.
data 77,84,104,100,0,0,0,6,0,0,0,1,0,100, 77,84,114,107,0,0,0,7, 0,144,69,100,100,69,0
filebin_open_write 1,"note.mid"
for i = 1 to 29 : read byte% : filebin_write 1,byte% : next i
filebin_close 1

sound 1 : print object_type(1) : ' expect: 14
play_wait 1 : print number_ticks : ' expect: 0
file_load 1,"NOTE.MID"
play 1 : print number_ticks : ' expect: 0
play_wait 1 : print number_ticks : ' expect: 550
