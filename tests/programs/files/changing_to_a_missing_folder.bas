dir_change "nowhere" : ' expect error: the folder "nowhere" does not exist
