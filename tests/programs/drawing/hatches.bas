#include "_sketch.bas"
image 2
2d_fill_off
2d_fill_horizontal : sample(0)
2d_fill_vertical : sample(1)
2d_fill_cross : sample(2)
2d_fill_diagonal_up : sample(3)
2d_fill_diagonal_down : sample(4)
2d_fill_diagonal_cross : sample(5)
sketch(48,6)
' expect: ............#.......#..........##.......#......#
' expect: ............#.......#.........#..#.......#....#.
' expect: ............#.......#........#....#.......#..#..
' expect: ............#.......#.......#......#.......##...
' expect: ########....#...########...#........#......##...
' expect: ............#.......#.....#..........#....#..#..

' Hatches a box, and copies 8 by 8 pixels of its inside to the top row.
sub sample(place)
  2d_fill_color 0,0,0
  2d_rectangle place*16+7,15,place*16+17,25
  2d_image_copy 2,place*16+8,16,place*16+16,24
  2d_image_paste 2,place*8,0
end_sub
