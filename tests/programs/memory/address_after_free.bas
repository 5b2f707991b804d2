dim a%(9), p : p = adr1(a%,9)
free a%
print peek(p) : ' expect error: lies in no variable
