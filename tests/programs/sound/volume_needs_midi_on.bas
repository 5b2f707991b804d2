midi_volume 50 : ' expect error: MIDI output is closed
