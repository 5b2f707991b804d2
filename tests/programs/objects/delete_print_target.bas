picture 1 : print_target_is 1
delete 1 : ' expect error: while it is the target of print_target_is
