2d_cirlce 1,1,1 : ' expect error: `2d_cirlce`
' expect stderr: did you mean `2d_circle`?
