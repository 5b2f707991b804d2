' options: --duration 1
' event: 10 type aé€
' event: 20 key 37
' event: 30 key 13
print "["; inkey$; "]" : ' expect: []
wait 100
print inkey$; inkey$; inkey$; asc(inkey$); "["; inkey$; "]" : ' expect: aé€13[]
