scene2d 1 : sprite 1
sprite 1 : ' expect error: sprite 1 already exists
