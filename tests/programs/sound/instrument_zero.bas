midi_on : midi_instrument 0 : ' expect error: between 1 and 127
