// The positions that the player has missed. Each comes back at longer and longer gaps, until it has
// been solved every time.
#pragma once

#include "app/app.h"

typedef struct {
    Name id;
    const Game *game;
    Millis missed_at;
    char *position;
} Drill;

// Those that have waited longest come first.
typedef struct {
    Drill *list;
    size_t count;
} Drills;

// Those that are due: of one game, or with a null one, of all.
Drills drills_list(App *app, const Game *game);
void drills_free(Drills *drills);

// Null if there is none.
const Drill *drills_find(const Drills *drills, const char *id);
// The one to try after this, going round. Null if there is no other.
const Drill *drills_after(const Drills *drills, const char *id);

// It is due at once, and its gaps start again.
void drill_keep(App *app, const char *position);
// Keeps it, unless it is a drill or has been one.
void drill_offer(App *app, const char *position);
bool drill_is_due(App *app, const char *position);
// It has been solved at the first try. False, with nothing changed, unless it was a drill and due.
bool drill_pass(App *app, const char *position);

// Whether an ENTRY_DRILL has been solved since that miss.
bool drill_is_solved(App *app, const Entry *drill);
// Forgets those that an import says have been solved elsewhere.
void drills_drop_solved(App *app);
