// The store of the native program: a player's things as files. docs/terminal.md lists them.
#pragma once

#include "app/app.h"
#include "platform/files.h"

// A save that this program has open.
typedef struct {
    SaveId id;
    int lock;
} SaveLock;

// One of the files of entries.
typedef struct {
    ExportFile contents; // in order: those on the disk, and any that could not be put there
    bool is_read;
    bool is_behind; // the disk lacks some of them
} EntryFile;

typedef struct {
    Store base;
    Path data;
    Path history;
    Path playing;
    EntryFile records;
    EntryFile drills; // and settings and studies
    SaveLock *locks;
    size_t lock_count;
} FileStore;

// Reads and makes nothing yet.
void file_store_open(FileStore *store);
void file_store_close(FileStore *store);

// Takes in the records that other programs have stored.
void file_store_refresh(FileStore *store);
// Writes again the entries that could not be stored. Returns whether none is left.
bool file_store_retry(FileStore *store);
// Removes the drafts of a program that was killed while it wrote.
void file_store_remove_drafts(const FileStore *store);

// Fills in the refusal if the file cannot be read.
bool file_read_document(const char *path, const Format *format, Text *contents, Refusal *refusal);

// For the store's own parts.

extern const EntryStorage FILE_ENTRIES;
extern const SaveStorage FILE_SAVES;
extern const HistoryStorage FILE_HISTORY;

// errno has the cause.
void file_store_report_unwritable(FileStore *store, const char *path);
void file_store_report_unread(FileStore *store, const char *path);

typedef enum {
    FILE_READ,
    FILE_MISSING,
    FILE_UNREAD, // and the player has been told
} FileRead;

FileRead file_store_read(FileStore *store, const char *path, const Format *format, Text *contents);
// Visits the names that match a pattern, and reports a failure.
void file_store_visit(FileStore *store, const Path *folder, const char *pattern,
                      void (*visit)(void *, const char *), void *context);
// Makes the folder too, and reports a failure. `lock` is as for file_replace().
bool file_store_write(FileStore *store, const Path *folder, const char *name, Span contents,
                      int *lock);
// Copies the contents of a damaged file to a name that nothing reads or removes.
bool file_store_keep_copy(FileStore *store, const Path *folder, const char *name, Span contents);
// Reports a failure.
bool file_store_remove(FileStore *store, const char *path);
