picture 1
height 1,-1 : ' expect error: pixels must be at least 0, but it is -1
