// A browser that is a snap, as Ubuntu's are, may read only some of the machine's files.
#pragma once

#include <stdbool.h>

// Whether the desktop would open this page, given by its real path, in a snap that cannot read it.
bool snap_would_refuse(const char *page);
