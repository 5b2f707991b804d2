dim first
picture 5 : first = object_internal(5)
delete 5
print object_internal(5) : ' expect: -1
picture 5
print object_internal(5) - first : ' expect: 1
