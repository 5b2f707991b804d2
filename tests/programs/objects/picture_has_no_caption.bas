picture 1
caption 1,"x" : ' expect error: object 1 is a picture
