dim i
for i = 1 to 63 : form i : next i
create_hide : form 64
print number_objects : ' expect: 65
show 64 : ' expect error: at most 64 forms can be shown
