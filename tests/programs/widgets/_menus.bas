main_menu 1
sub_menu 2 : parent 2,1 : caption 2,"&File"
sub_menu 3 : parent 3,2 : caption 3,"&New"
sub_menu 4 : parent 4,2 : caption 4,"-"
sub_menu 5 : parent 5,2 : caption 5,"&Save" : inactive 5
sub_menu 6 : parent 6,2 : caption 6,"&Recent"
sub_menu 7 : parent 7,6 : caption 7,"one"
sub_menu 8 : parent 8,6 : caption 8,"two"
sub_menu 9 : parent 9,1 : caption 9,"&Help"
on_click 3,chosen : on_click 5,chosen : on_click 7,chosen : on_click 8,chosen : on_click 9,chosen
sub chosen()
  print number_click
end_sub
