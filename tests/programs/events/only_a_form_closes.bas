label leaving
picture 1
on_close 1,leaving : ' expect error: this needs a form
leaving:
