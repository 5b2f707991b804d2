' options: --duration 10
dim i
memo 1
for i = 1 to 40 : item_add 1,i : next i
caret_position 1,0
' event: 100 down 3 5
' event: 110 move 100 95
' event: 4000 up 100 95
pause 4100 : print len(text$(1))-len(select_read$(1)) : ' expect: 0
