label pressed
picture 1
on_key_down 1,pressed : ' expect error: object 1 is a picture, but this needs an object that gets the keyboard
pressed:
