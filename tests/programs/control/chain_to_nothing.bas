chain "nowhere" : ' expect error: nowhere
