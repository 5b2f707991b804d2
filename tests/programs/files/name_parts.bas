parts("e:\art\sky.bmp") : ' expect: e:|e:\art\|sky.bmp|.bmp
parts("v1.2/notes") : ' expect: |v1.2/|notes|
parts("c:a.tar.gz") : ' expect: c:|c:|a.tar.gz|.gz
parts("") : ' expect: |||
end

sub parts(p$)
  print file_extract_disk$(p$)+"|"+file_extract_path$(p$)+"|"+file_extract_name$(p$)+"|"+file_extract_extension$(p$)
end_sub
