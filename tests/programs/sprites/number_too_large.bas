scene2d 1 : sprite 99999
sprite 100000 : ' expect error: between 1 and 99999, but it is 100000
