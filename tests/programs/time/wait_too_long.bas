wait 30001 : ' expect error: between 0 and 30000
