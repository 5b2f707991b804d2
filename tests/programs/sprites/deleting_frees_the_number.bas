#include "_stage.bas"
tile(1,0,0) : tile(2,1,0)
sprite_delete 1
print number_sprites; sprite_exists(1); sprite_exists(2); sprite_exists(-4) : ' expect: 1010
look(2,1) : ' expect: .R
tile(1,0,0)
sprite_delete_all
print number_sprites : ' expect: 0
look(2,1) : ' expect: ..
sprite_show 2 : ' expect error: sprite 2 does not exist
