#include "_stage.bas"
tile(9,0,0) : tile(1,1,1) : tile(2,3,-1)
look(5,3)
' expect: R...G
' expect: .R...
' expect: ..G..
