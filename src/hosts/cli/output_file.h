// Files that a command is asked to write.
#pragma once

#include "formats/document.h"

// Neither Ctrl+C nor a full disk leaves the file cut short. A link, a pipe or a device is written
// to, not replaced. Complains and returns false if it fails.
bool output_file_write(const char *path, const Text *contents);

// These two serve --record, and complain likewise. The folder is made with any above it.
bool output_folder_make(const char *name);
// Writes FOLDER/SEED.tsubu, unless it would be too large to read back.
bool output_file_record(const char *folder, uint64_t seed, const Format *format,
                        const Text *contents);
