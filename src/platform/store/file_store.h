// The store of the native program: a player's things as files. docs/terminal.md lists them.
#pragma once

#include "app/app.h"
#include "platform/files.h"

// A save that this program has open.
typedef struct {
    SaveId id;
    int lock;
} SaveLock;

typedef struct {
    Store base;
    Path data;
    Path history;
    Path playing;
    ExportFile records; // in order: those on the disk, and any that could not be put there
    SaveLock *locks;
    size_t lock_count;
} FileStore;

// Reads and makes nothing yet.
void file_store_open(FileStore *store);
void file_store_close(FileStore *store);

// Takes in the records that other programs have stored.
void file_store_refresh(FileStore *store);

// Fills in the refusal if the file cannot be read.
bool file_read_document(const char *path, const Format *format, Text *contents, Refusal *refusal);

// For the store's own parts.

extern const EntryStorage FILE_ENTRIES;
extern const SaveStorage FILE_SAVES;
extern const HistoryStorage FILE_HISTORY;

// errno has the cause.
void file_store_report_unwritable(FileStore *store, const char *path);
// Says nothing of a file that has gone, as when another program has just removed it.
void file_store_report_refusal(FileStore *store, const Refusal *refusal, const char *path);
// Makes the folder too, and reports a failure. `lock` is as for file_replace().
bool file_store_write(FileStore *store, const Path *folder, const char *name, Span contents,
                      int *lock);
// Moves a damaged file out of the way, to a name that nothing reads or removes.
bool file_store_set_aside(FileStore *store, const char *path);
