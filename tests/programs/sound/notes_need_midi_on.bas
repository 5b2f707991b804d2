midi_on : midi_off
midi_play 60,10 : ' expect error: MIDI output is closed
