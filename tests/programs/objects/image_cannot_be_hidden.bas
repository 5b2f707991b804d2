image 1
hide 1 : ' expect error: object 1 is an image
