timer 1
print_target_is 1 : ' expect error: object 1 is a timer
