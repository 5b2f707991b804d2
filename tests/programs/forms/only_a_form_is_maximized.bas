picture 1
maximize 1 : ' expect error: object 1 is a picture, but this needs a form
