dim installed%
dlist 1 : item_add 1,"first"
font_names_add 1 : installed% = count(1)-1
print item_read$(1,1);sgn(installed%) : ' expect: first1
font_names_load 1 : print count(1)-installed% : ' expect: 0
