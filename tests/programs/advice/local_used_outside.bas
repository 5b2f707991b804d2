print own : ' expect error: `own`
sub use()
  dim_local own
end_sub
' expect stderr: only inside `use`
