' expect stderr: drives such as C: exist only on Windows
file_open_write 1,"C:\TEMP\a.txt" : ' expect error: its folder does not exist
