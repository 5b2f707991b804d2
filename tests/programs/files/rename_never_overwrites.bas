file_open_write 1,"a.txt" : file_open_write 2,"b.txt"
file_rename "a.txt","b.txt" : ' expect error: "b.txt" already exists
