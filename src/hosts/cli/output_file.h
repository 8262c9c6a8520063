// Files that a command is asked to write.
#pragma once

#include "base/text.h"

// Neither Ctrl+C nor a full disk leaves the file cut short. A link, a pipe or a device is written
// to, not replaced. Complains and returns false if it fails.
bool output_file_write(const char *path, const Text *contents);
