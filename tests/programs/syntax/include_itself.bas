#include "_itself.bas"
' expect stderr: includes itself
' expect status: 1
