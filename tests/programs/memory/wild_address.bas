poke 12345, 1 : ' expect error: lies in no variable
