picture 1
input_source_is 1 : ' expect error: object 1 is a picture
