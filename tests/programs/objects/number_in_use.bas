image 3
picture 3 : ' expect error: object 3 already exists: it is an image
