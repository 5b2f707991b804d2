button 1
text 1,"x" : ' expect error: object 1 is a button, but this needs an edit, a memo, a combo or a spin
