print system$ : ' expect: LINUX
print environment$ : ' expect: MULTIPLF
print left$(version$,2) : ' expect: 1.
