' options: --duration 1
sound 1 : file_load 1,"unplayable_file_is_silent.bas" : ' expect warning: holds no sound in the WAV
play_wait 1 : print number_ticks : ' expect: 0
