// Whole files, read within a limit and replaced all at once.
#pragma once

#include "base/error.h"
#include "base/span.h"

#include <limits.h>

enum {
    NO_LOCK = -1,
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

// After a crash or a failure, the file is wholly as it was or wholly new. If `lock` is not null,
// the new file is locked before it appears, and the lock on the old one is released.
bool file_replace(const char *path, Span contents, int *lock);

// A lock keeps other processes from locking a file, until it is released or its process ends.
// NO_LOCK if the file is gone or another has it.
int file_lock(const char *path);
// Makes the file if need be, and waits up to a second or two for it.
int file_await_lock(const char *path);
void file_unlock(int *lock);

// Calls `visit` with each name in the folder that matches a shell pattern. A folder that is not
// there is empty. False, with the cause in errno, if it cannot be read.
bool folder_visit(const char *path, const char *pattern, void (*visit)(void *, const char *),
                  void *context);
// Removes what file_replace() left when its program was killed.
void folder_remove_drafts(const char *path);
