file_open_write 1,"a.txt" : file_open_write 2,"b.txt"
file_copy "a.txt","B.txt" : ' expect error: "B.txt" already exists
