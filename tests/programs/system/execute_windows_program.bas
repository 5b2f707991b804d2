execute "notepad.exe|a.txt" : ' expect error: is a Windows program
