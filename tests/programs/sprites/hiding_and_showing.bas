#include "_stage.bas"
tile(1,0,0)
sprite_create_hide : tile(2,1,0)
sprite_create_show : tile(3,2,0)
look(3,1) : ' expect: R.R
sprite_show 2 : sprite_hide 1
look(3,1) : ' expect: .RR
sprite_hide_all
look(3,1) : ' expect: ...
sprite_show_all
look(3,1) : ' expect: RRR
