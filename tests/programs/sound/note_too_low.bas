midi_on : midi_play 20,10 : ' expect error: between 21 and 108
