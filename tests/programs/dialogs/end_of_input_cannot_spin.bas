label again, trap
on_error_goto trap
open_dialog 1
again:
print file_name$(1) : ' expect error: standard input has ended
' expect: _
' expect: _
goto again
trap:
goto again
