image 1
file_save 1,"a.bmp" : ' expect error: this picture has no pixels
