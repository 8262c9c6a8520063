// A player's record against each rival, and their rating. Both are worked out from the history, so
// an import or a deletion can never put them at odds with it.
#pragma once

#include "app/app.h"

typedef struct {
    int won; // matches
    int lost;
} RivalRecord;

typedef struct {
    RivalRecord records[RIVAL_LEVELS];
    int matches; // that were rated
    int rating;
    int deviation;
    int suggested; // the level to play next
} Standings;

// The game has versus.
Standings standings_of(App *app, const Game *game);
// Likewise, from a list of past games with the latest first.
Standings standings_in(const PastGames *games, const Game *game);
