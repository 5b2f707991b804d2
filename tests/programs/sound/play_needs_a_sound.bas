picture 1 : play 1 : ' expect error: a sound
