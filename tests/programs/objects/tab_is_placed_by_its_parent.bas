dim before
container_tab 1 : tab 2 : parent 2,1
before = height(2)
full_space 2
print height(2) - before : ' expect: 0
left 2,10 : ' expect error: object 2 is a tab, but this needs an object that can be moved and resized
