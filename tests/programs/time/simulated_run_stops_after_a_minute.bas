' expect pixel 5,5: 240,240,240
' expect stderr: --duration
wait 30000 : wait 29990
print_locate 100,100 : print "still here" : ' expect: still here
wait 20
print "never"
