// The site that came with this program, and the desktop's browser.
#pragma once

#include "platform/files.h"

// The real path of its index.html. False if it is not beside the program.
bool site_find(Path *page);

extern const char BROWSER_OPENER[];

bool browser_has_desktop(void);
// Opens a path or a URL. An opener may last as long as its browser, so it is waited for only if
// `waits`, and otherwise this says only whether it started.
bool browser_open(const char *address, bool waits);
