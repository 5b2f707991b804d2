image 1
2d_image_copy 1,0,0,16384,1
2d_image_copy 1,0,0,16385,1 : ' expect error: a picture of 16385 by 1 pixels is too large
