#include "_menus.bas"
dlist 20 : item_add 20,"stale"
checked_menu 1,20 : print count(20) : ' expect: 0
mark_on 8 : mark_on 3 : mark_on 5 : mark_off 5
checked_menu 2,20 : print count(20);item_read$(20,1);item_read$(20,2);checked(3) : ' expect: 2381
