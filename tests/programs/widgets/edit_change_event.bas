' options: --duration 10
edit 1 : on_change 1,report
text 1,"a" : pause 10 : ' expect: a
text 1,"a" : pause 10
clear 1 : pause 10
' expect:
' event: 100 click 50 10
' event: 200 type z
' expect: z
end
sub report()
  print text$(1)
end_sub
