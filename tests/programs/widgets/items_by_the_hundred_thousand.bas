dim i%
list 1 : sort_on 1 : memo 2 : top 2,100 : bar_vertical 2
for i% = 1 to 100000
  item_add 1,str$(100000+mod(i%*7919,100000)) : item_add 2,str$(i%)
next i%
print item_read$(1,1);" ";item_read$(1,54322);" ";item_read$(2,100000) : ' expect: 100000 154321 100000
' The last item is scrolled into the seventh and last whole row.
item_select 1,100000
' expect pixel 90,86: 0,120,215
' expect pixel 90,73: 255,255,255
