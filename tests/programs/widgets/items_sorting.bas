list 1
item_add 1,"zèbre" : item_add 1,"Été" : item_add 1,"eau" : item_add 1,"10" : item_add 1,"Fer"
item_select 1,1
sort 1 : show_items() : ' expect: 10 eau Été Fer zèbre .
print item_index(1) : ' expect: 5
item_add 1,"a" : show_items() : ' expect: 10 eau Été Fer zèbre a .
sort_on 1 : item_add 1,"EAU" : item_insert 1,1,"g" : show_items() : ' expect: 10 a eau EAU Été Fer g zèbre .
print item_index$(1) : ' expect: zèbre
sort_off 1 : item_add 1,"b" : show_items() : ' expect: 10 a eau EAU Été Fer g zèbre b .
end
sub show_items()
  dim_local i
  for i = 1 to count(1) : print item_read$(1,i);" "; : next i
  print "."
end_sub
