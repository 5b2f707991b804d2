chart 1
item_add 1,"3;4" : ' expect error: an item of chart 1 is two numbers
