dim before : before = height_client(0)
#include "_menus.bas"
print before-height_client(0) : ' expect: 20
delete 1 : print before-height_client(0);object_exists(8) : ' expect: 00
