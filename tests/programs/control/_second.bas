print variable("n"); object_exists(1); sin(90) < 1
