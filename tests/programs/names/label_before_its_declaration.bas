goto later : ' expect error: the label `later` is not declared
label later
later:
