picture 1 : picture 2
parent 1,2 : ' expect error: object 1, a picture, cannot go inside object 2, a picture
