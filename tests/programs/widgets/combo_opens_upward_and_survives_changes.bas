' options: --duration 10
dim i
combo 1 : top 1,410
for i = 1 to 20 : item_add 1,i : next i
drop_down 1
' event: 100 click 30 310
' event: 300 key 40
' event: 400 key 13
' event: 600 click 30 310
pause 200 : print text$(1) : ' expect: 1
drop_down 1 : clear 1 : pause 300 : print "[";text$(1);"]" : ' expect: []
drop_down 1 : delete 1 : pause 200
