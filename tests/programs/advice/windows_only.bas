dll_on "kgf.dll" : ' expect error: works on Windows only
' expect stderr: `dll_on`
