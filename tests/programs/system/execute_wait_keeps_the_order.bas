print "before" : ' expect: before
execute_wait "echo|during" : ' expect: during
print "after" : ' expect: after
