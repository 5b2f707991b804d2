combo 1 : item_add 1,"oak" : item_add 1,"elm"
item_select 1,2 : print text$(1);item_index$(1) : ' expect: elmelm
text 1,"other" : print item_index(1) : ' expect: 0
item_select 1,2 : drop_down 1
' expect pixel 100,41: 0,120,215
' expect pixel 100,28: 255,255,255
' expect pixel 0,30: 0,0,0
