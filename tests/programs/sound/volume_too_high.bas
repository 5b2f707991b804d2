midi_on : midi_volume 128 : ' expect error: between 1 and 127
