height 0,2000000000 : ' expect error: 16384
