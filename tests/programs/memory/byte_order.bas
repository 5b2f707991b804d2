dim n%
poke32 adr(n%), 1 : print hex$(n%) : ' expect: 1000000
poke_reverse : poke32 adr(n%), 4294967295 : print n% : ' expect: -1
poke16 adr(n%), 1 : print hex$(n%) : ' expect: FFFF0001
poke_normal : poke16 adr(n%), 1 : print hex$(n%) : ' expect: FFFF0100
peek_reverse : print hex$(peek32(adr(n%))) : ' expect: FFFF0100
peek_normal : print hex$(peek32(adr(n%))) : ' expect: 1FFFF
