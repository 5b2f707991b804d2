label again
dim a$
on_error_goto again
again:
input a$ : ' expect error: standard input has ended
