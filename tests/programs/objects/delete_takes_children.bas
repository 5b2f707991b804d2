form 1 : command_target_is 1
print number_command_target : ' expect: 1
picture 2 : command_target_is 0 : picture 3
print parent(2); " "; object_parent(3); " "; parent(0); " "; parent(77) : ' expect: 1 0 -1 -1
delete 1
print object_exists(1); object_exists(2); object_exists(3) : ' expect: 001
