dim n%
poke adr(n%), 256 : ' expect error: between 0 and 255
