scene3d 1 : ' expect error: not built yet
' expect stderr: `scene3d`
