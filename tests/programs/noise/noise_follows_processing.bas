print int(1e9*noise(-9.7759)) : ' expect: 654892965
noise_seed 1
print int(1e9*noise(9.7217,15.2478)) : ' expect: 637379875
noise_seed 42
print int(1e9*noise(8.5947,-23.5323,-6.0723)) : ' expect: 464828067
noise_seed 99 : noise_detail 1,0.25
print int(1e9*noise(-15.2785)) : ' expect: 348097456
