scene2d 1
sprite 0 : ' expect error: between 1 and 99999, but it is 0
