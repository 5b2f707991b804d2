' options: --sandbox
print clipboard_string_paste$ : ' expect error: cannot be used under --sandbox
