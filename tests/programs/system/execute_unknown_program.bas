execute "no_such_program|1" : ' expect error: no program or file named "no_such_program"
