// Everything that a player has, as one export file.
#pragma once

#include "app/app.h"

typedef enum {
    BACKUP_WHOLE,
    BACKUP_INCOMPLETE, // something is damaged or newer, and the player has been told
    BACKUP_UNREAD,     // the store failed, and the player has been told; the file has the rest
    BACKUP_REFUSED,    // there is no file: it would be too large, or memory ran out
} BackupResult;

// Free the writer's text whatever the result.
BackupResult backup_write(App *app, ExportWriter *writer, Refusal *refusal);
