#include "_itself.bas"
