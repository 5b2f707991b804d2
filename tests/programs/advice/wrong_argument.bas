print mid$("abc", "b", 1) : ' expect error: argument 2 of `mid$` must be a number
' expect stderr: mid$(text$,position[,length])
