dim name$,all$
dir_make "list" : dir_change "list" : dir_make "B"
file_open_write 1,"c.txt" : file_open_write 2,"a.txt"
name$=file_find_first$
while name$<>"_"
  all$=all$+"["+name$+"]" : name$=file_find_next$
end_while
print all$ : ' expect: [.][..][a.txt][B][c.txt]
name$=file_find_first$ : file_find_close
print file_find_next$ : ' expect: _
