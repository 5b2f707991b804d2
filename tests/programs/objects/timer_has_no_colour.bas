timer 1
color 1,0,0,0 : ' expect error: object 1 is a timer
