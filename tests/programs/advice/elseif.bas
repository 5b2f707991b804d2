if 1 = 1
elseif 1 = 2 then : ' expect error: `elseif`
end_if
' expect stderr: then a new `if`
