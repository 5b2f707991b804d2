' options: --duration 2
' event: 100 key 37 500
' event: 200 key 32 100
dim i
for i = 1 to 7 : print scancode; " "; : wait 105 : next i
print "." : ' expect: 0 37 32 37 37 37 0 .
