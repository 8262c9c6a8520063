// The days in a row on which a game's daily challenge has been played.
#pragma once

#include "app/profile/entries.h"

Streak streak_of(App *app, const Game *game);

// The mark that keeps, for a try that counts, its date by the player's own clock.
MarkName streak_mark_name(const App *app, const PastGame *game);
