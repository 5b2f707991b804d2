picture 1
sprite_target_is 1 : ' expect error: this needs a scene2d
