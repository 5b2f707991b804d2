form 1 : command_target_is 1
delete 1 : ' expect error: while it is the target of command_target_is
