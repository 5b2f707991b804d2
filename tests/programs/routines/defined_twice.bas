twice()
sub twice()
end_sub
sub twice() : ' expect error: already defined on line 2
end_sub
