midi_on : midi_play 60,12 : ' expect error: between 0 and 11
