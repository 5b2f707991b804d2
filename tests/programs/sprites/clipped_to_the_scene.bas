#include "_stage.bas"
tile(1,199,199) : tile(2,2e9,-2e9)
' expect pixel 499,199: 200,0,0
' expect pixel 500,200: 240,240,240
