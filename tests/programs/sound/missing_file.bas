sound 1 : file_load 1,"nowhere.wav" : ' expect error: nowhere.wav
