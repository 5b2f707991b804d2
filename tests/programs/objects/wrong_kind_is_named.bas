timer 4
width 4,100 : ' expect error: object 4 is a timer, but this needs an object that has a place on a form
