container_tab 1 : width 1,200 : height 1,100
tab 2 : parent 2,1 : tab 3 : parent 3,1 : tab 4 : parent 4,1
button 5 : parent 5,4 : full_space 5 : print width(5);"x";height(5) : ' expect: 192x72
delete 2 : print checked(3) : ' expect: 1
hide 3 : print checked(4) : ' expect: 1
width 4,50 : ' expect error: object 4 is a tab
