label on_tick
timer 1 : on_timer 1,on_tick
on_tick: : ' expect warning: the main part runs on into `on_tick`
return : ' expect error: no `gosub` is waiting
' expect stderr: put `end`
