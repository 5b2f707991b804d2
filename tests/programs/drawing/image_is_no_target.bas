image 1
2d_target_is 1 : ' expect error: object 1 is an image
