execute "echo|a"+chr$(0)+"b" : ' expect error: chr$(0)
