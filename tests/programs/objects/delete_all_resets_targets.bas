form 1 : command_target_is 1 : picture 2 : 2d_target_is 2 : print_target_is 2
delete_all
print number_objects; number_command_target; number_2d_target; number_print_target : ' expect: 1000
