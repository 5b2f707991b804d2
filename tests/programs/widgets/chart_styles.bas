dim n
for n = 1 to 3
  chart n : width n,200 : height n,200 : left n,200*(n-1)
  item_add n,"0,10" : item_add n,"1,10" : item_add n,"2,0"
next n
chart_bar 1 : chart_line 1 : chart_bar 2 : chart_point 3
' expect pixel 70,16: 214,39,40
' expect pixel 70,100: 255,255,255
' expect pixel 300,100: 214,39,40
' expect pixel 504,17: 214,39,40
' expect pixel 470,17: 255,255,255
