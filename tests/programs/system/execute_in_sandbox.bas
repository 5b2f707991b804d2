' options: --sandbox
execute "echo|no" : ' expect error: cannot be started under --sandbox
