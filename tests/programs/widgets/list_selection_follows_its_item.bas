list 1 : item_add 1,"a" : item_add 1,"b" : on_click 1,report
item_select 1,2 : item_insert 1,1,"c" : print item_index(1);item_index$(1) : ' expect: 3b
item_delete 1,1 : print item_index(1);item_index$(1) : ' expect: 2b
item_delete 1,2 : print item_index(1) : ' expect: 0
item_select 1,1 : item_select 1,9 : print item_index(1) : ' expect: 0
end
sub report()
  print "item_select must raise nothing"
end_sub
