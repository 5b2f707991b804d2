label rescue
dim tries
on_error_goto rescue
rescue:
tries = tries + 1
if tries < 4 then print val("x")
print tries : ' expect: 4
