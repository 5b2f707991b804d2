panel 1 : panel 2 : parent 2,1
parent 1,2 : ' expect error: which is itself or a part of it
