label rescue
on_error_goto rescue
stop : ' expect error: stopped by `stop` on line 3
rescue:
