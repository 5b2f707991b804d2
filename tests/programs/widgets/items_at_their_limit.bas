dim i%
dlist 1
for i% = 1 to 10000000 : item_add 1,"" : next i%
print count(1) : ' expect: 10000000
item_add 1,"" : ' expect error: dlist 1 cannot hold more than 10000000 items
