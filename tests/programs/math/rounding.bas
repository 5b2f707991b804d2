print mod(-7, 3); " "; mod(7, -3); " "; mod(2.5, 9); " "; mod(3.5, 9); " "; mod(1e15 + 1, 8) : ' expect: -1 1 2 4 1
print frac(-1.25); " "; int(1e18); " "; int(-0.5) : ' expect: -0.25 1E18 -1
print wrap_value(360); " "; wrap_value(-90); " "; wrap_value(-1e-20) : ' expect: 0 270 0
print hex$(-1); " "; hex("ff"); " "; bin_and(-1, 4294967296) : ' expect: FFFFFFFF 255 4294967296
print mod(1, 0.4) : ' expect error: division by zero
