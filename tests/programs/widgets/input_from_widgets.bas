dim a$, n
edit 1 : text 1,"42" : input_source_is 1 : input n
list 2 : item_add 2,"oak" : item_add 2,"elm" : input_source_is 2 : input a$ : input a$
print n;a$ : ' expect: 42elm
