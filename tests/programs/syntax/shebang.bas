#!/usr/bin/env pano
print number_current_line : ' expect: 2
