// The days in a row on which a game's daily challenge has been played, or anything at all.
#pragma once

#include "app/profile/entries.h"

Streak streak_of(App *app, const Game *game);

// Whether a challenge was played on this day by the player's own clock.
bool streak_has_local_day(App *app, const Game *game, Day local);

// Start from {0}.
typedef struct {
    PlayedDay *list;
    size_t count;
} PlayedDays;

void played_days_add(PlayedDays *days, PlayedDay day);
// Of these days, and those of every game's challenges. It frees the list.
Streak streak_of_anything(App *app, PlayedDays *days);

// The mark that keeps, for a try that counts, its date by the player's own clock.
MarkName streak_mark_name(const App *app, const PastGame *game);
