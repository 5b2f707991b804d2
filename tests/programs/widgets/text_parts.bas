edit 1 : text 1,"Bour"
text_insert 1,3,"njo" : print text$(1) : ' expect: Bonjour
text_insert 1,99,"!" : text_delete 1,4,4 : print text$(1) : ' expect: Bon!
select_text 1,3,99 : print select_read$(1) : ' expect: n!
select_delete 1 : print text$(1) : ' expect: Bo
caret_position 1,1 : print caret_position(1) : ' expect: 1
caret_position 1,99 : print caret_position(1) : ' expect: 2
select_text 1,0,1 : ' expect error: start must be at least 1 for edit 1, but it is 0
