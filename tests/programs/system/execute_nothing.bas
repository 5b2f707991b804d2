execute "" : ' expect error: no program or file named
