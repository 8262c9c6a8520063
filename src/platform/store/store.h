// Where a player's files are, and what has gone wrong with them. Nothing here stops a game:
// trouble becomes news, once for each kind. docs/terminal.md lists the files.
#pragma once

#include "base/phrases.h"
#include "formats/export.h"
#include "platform/files.h"

typedef enum {
    TROUBLE_UNWRITABLE,
    TROUBLE_UNREADABLE,
    TROUBLE_NEWER,
    TROUBLE_CUT,
    TROUBLE_IN_USE,
    TROUBLE_COUNT,
} Trouble;

typedef struct {
    char text[NAME_MAX + 1];
} FileName;

typedef struct {
    Path data;
    Path history;
    Path playing;
    ExportFile records; // those on the disk, and any that could not be put there
    Language language;
    bool met[TROUBLE_COUNT];
    Text news; // sentences that the player has yet to see, each on a line
} Store;

// Reads and makes nothing yet.
void store_open(Store *store, Language language);
void store_close(Store *store);

// For TROUBLE_UNWRITABLE, errno has the cause.
void store_report(Store *store, Trouble trouble, const char *path);
void store_report_refusal(Store *store, const Refusal *refusal, const char *path);

// Fills in the refusal if the file cannot be read.
bool store_read(const char *path, const Format *format, Text *contents, Refusal *refusal);
// Makes the folder too, and reports a failure. `claim` is as for file_replace().
bool store_write(Store *store, const Path *folder, const char *name, const Text *contents,
                 int *claim);
// Moves a damaged file out of the way, to a name that nothing reads or removes.
bool store_keep_aside(Store *store, const char *path);
