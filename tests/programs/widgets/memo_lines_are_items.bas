dim crlf$ : crlf$ = chr$(13)+chr$(10)
memo 1 : print count(1) : ' expect: 0
item_add 1,"" : print count(1) : ' expect: 1
item_add 1,"b" : item_insert 1,2,"a"+chr$(10)+"c" : print count(1);len(text$(1)) : ' expect: 49
item_delete 1,1 : sort 1 : print instr(text$(1),"a"+crlf$+"b"+crlf$+"c") : ' expect: 1
item_delete 1,3 : item_delete 1,1 : item_delete 1,1 : print count(1);len(text$(1)) : ' expect: 00
' A final line end adds no item.
text 1,"oak"+crlf$+"elm"+crlf$ : print count(1) : ' expect: 2
item_add 1,"yew" : print count(1);item_read$(1,3) : ' expect: 3yew
item_select 1,2 : print select_read$(1) : ' expect: elm
caret_position 1,7 : print caret_x_position(1);",";caret_y_position(1) : ' expect: 3,2
select_text 1,3,4 : clipboard_cut 1 : print item_read$(1,1) : ' expect: oalm
clipboard_paste 1 : print item_read$(1,2) : ' expect: elm
