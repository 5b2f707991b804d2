picture 1 : form 2 : timer 3
hide_all
print show(0); show(1); show(2) : ' expect: 100
show_all
print show(0); show(1); show(2) : ' expect: 111
hide 1 : print show(1) : ' expect: 0
show 1 : print show(1) : ' expect: 1
