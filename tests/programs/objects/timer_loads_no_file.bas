timer 1
file_load 1,"a.bmp" : ' expect error: object 1 is a timer, but this needs an object that can load a file
