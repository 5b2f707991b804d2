button 2
item_add 2,"x" : ' expect error: object 2 is a button, but this needs an object with items
