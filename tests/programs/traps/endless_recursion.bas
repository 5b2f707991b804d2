label rescue
on_error_goto rescue
again()
rescue:
print error_number : ' expect: 132
end
sub again()
  again()
end_sub
