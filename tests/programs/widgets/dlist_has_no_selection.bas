dlist 1
item_select 1,1 : ' expect error: object 1 is a dlist, but this needs a list, a combo or a memo
