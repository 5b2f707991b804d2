width 12,100 : ' expect error: object 12 does not exist
