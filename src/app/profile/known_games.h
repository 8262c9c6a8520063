// The games that a store holds, searched for another copy of one that is being imported.
#pragma once

#include "app/app.h"
#include "app/profile/lineage.h"

typedef struct {
    const SaveInfo *save; // null for a past game
    PastGame row;
    enum {
        LINEAGE_UNREAD,
        LINEAGE_READ,
        LINEAGE_UNREADABLE
    } state;
    Lineage lineage;
    bool is_replaced;
} KnownGame;

typedef struct {
    App *app;
    PastGames past;
    SaveList saves;
    KnownGame *list; // in the order in which they began
    size_t count;
} KnownGames;

typedef enum {
    COPY_NONE,
    COPY_AS_LATE, // the store has this game, or what it went on to be
    COPY_EARLIER, // the store has this game from before it was played on
} CopyKind;

// Close it afterwards.
KnownGames known_games_open(App *app);
void known_games_close(KnownGames *known);

// Sets `*earlier` with COPY_EARLIER.
CopyKind known_games_find(KnownGames *known, const Entry *entry, KnownGame **earlier);
