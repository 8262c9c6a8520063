// How much of a player's play is kept.
#pragma once

#include "app/app.h"

enum {
    GAMES_KEPT = 300, // past ones, beside the best of each mode
    SAVES_KEPT = 24,
};

// Forgets the past games beyond the latest, but never the best of a mode.
void retention_trim_history(App *app);

// Moves to the history the saved games that have ended, and the oldest when too many are in
// progress.
void retention_trim_saves(App *app);
