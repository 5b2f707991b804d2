print number_sprite_target : ' expect: 0
#include "_stage.bas"
scene2d 7
print number_sprite_target : ' expect: 1
tile(1,0,0)
sprite_target_is 7 : tile(2,1,0)
print number_sprite_target : ' expect: 7
look(2,1) : ' expect: R.
delete 7
print number_sprite_target; number_sprites; sprite_exists(2) : ' expect: 110
delete_all
print number_sprites : ' expect: 0
sprite 1 : ' expect error: a sprite needs a scene2d
