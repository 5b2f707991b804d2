picture 1 : 2d_target_is 1
delete 1 : ' expect error: while it is the target of 2d_target_is
