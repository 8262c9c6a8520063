// Whole files, read within a limit and replaced all at once.
#pragma once

#include "base/error.h"
#include "base/span.h"

#include <limits.h>

enum {
    NO_CLAIM = -1,
};

// Empty if there is no such path, or it would be too long.
typedef struct {
    char text[PATH_MAX];
} Path;

Path path_join(const char *folder, const char *name);

// "-" is standard input. Stops once it has more than `limit` bytes, so that an endless input is
// refused at once.
bool file_read(const char *path, size_t limit, Text *contents, Error *error);

// Each of these leaves its cause in errno when it fails.

// With any folders above it.
bool folder_make(const char *path);

// After a crash or a failure, the file is wholly as it was or wholly new. If `claim` is not null,
// the new file is claimed before it appears, and the claim on the old one is given up.
bool file_replace(const char *path, Span contents, int *claim);

// A claim keeps other processes from claiming a file, until it is given up or its process ends.
// NO_CLAIM if the file is gone or another has it.
int file_claim(const char *path);
// Makes the file if need be, and waits up to a second or two for it.
int file_await_claim(const char *path);
void file_give_up(int *claim);

// Calls `visit` with each name in the folder that ends in `ending`.
void folder_visit(const char *path, const char *ending, void (*visit)(void *, const char *),
                  void *context);
