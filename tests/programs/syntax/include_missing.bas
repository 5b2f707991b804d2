#include "nowhere.bas" : ' expect error: nowhere.bas
