' options: --duration 1
' event: 100 click 5 5
label again, clicks
dim done
on_click 0,clicks
again:
if done = 0 then goto again
print number_ticks : ' expect: 100
end
clicks:
  done = 1
return
