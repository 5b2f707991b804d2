#include "_sketch.bas"
2d_arc 3,3,3,0,pi/2
degrees
2d_arc 10,3,3,90,0
sketch(13,6)
' expect: ........####.
' expect: .......#....#
' expect: .......#....#
' expect: .....#.#.....
' expect: .....#.#.....
' expect: ...##...##...
